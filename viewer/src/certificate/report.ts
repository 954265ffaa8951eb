// Reads someone's report of `verify --json`, which is no evidence. See docs/commands.md.
import * as v from "valibot";
import { shortened } from "../text";

/** Far more than 100 notes of the greatest length, or 255 stages, take. */
const maxReportBytes = 1 << 23;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const count = v.pipe(whole, v.minValue(1));
const common = { valid: v.literal(true), digest: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) };
const refusal = v.object({ valid: v.nullable(v.literal(false)), reason: v.string() });
const combined = v.object({ kind: v.literal("combined") });
const sampled = v.looseObject({
  ...common,
  kind: v.optional(v.literal("sampled"), "sampled"),
  level: v.string(),
  lengths: v.record(v.string(), count),
  arguments: v.record(v.string(), v.unknown()),
  bound: v.nullable(v.number()),
});
const exact = v.looseObject({
  ...common,
  kind: v.literal("exact"),
  cosets: count,
  words: count,
  // No b is over 30, and no coset is more than 12 moves from another.
  labels: v.record(v.pipe(v.string(), v.regex(/^([1-3]?\d|4[0-2])$/)), count),
  bound: count,
});
const staged = v.looseObject({
  ...common,
  kind: v.literal("staged"),
  stages: v.array(
    v.object({ bound: whole, positions: count, cases: whole, levels: v.array(whole) }),
  ),
  bound: whole,
});

export type Report = v.InferOutput<typeof sampled | typeof exact | typeof staged>;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(
      /^\s*\{/.test(text)
        ? "it is not valid JSON, and may be cut short or edited"
        : "it is not JSON in UTF-8; the page reads the report of verify --json",
    );
  }
}

export async function readReport(file: Blob): Promise<Report> {
  if (file.size > maxReportBytes)
    throw new Error("it is too large to be a report of verify --json");
  const json = parsed(await file.text());
  if (v.is(refusal, json)) {
    throw new Error(
      `in this report verify accepts no certificate, because: ${shortened(json.reason, 300)}`,
    );
  }
  if (v.is(combined, json))
    throw new Error("it combines the reports on several parts; open the report on this file alone");
  const schema = [exact, staged].find(({ entries: { kind } }) => v.is(v.object({ kind }), json));
  const result = v.safeParse(schema ?? sampled, json);
  if (result.success) return result.output;
  const field = shortened(v.getDotPath(result.issues[0]) ?? "valid", 60);
  throw new Error(`it is not a report of verify --json: “${field}” is missing or wrong`);
}
