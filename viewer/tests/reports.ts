// Reports of verify --json, beside their certificates.
import assert from "node:assert/strict";
import { digestOf, example, fileOf, projectFile, reportOn, run, small } from "./project";
import { suite } from "./suite";
import { fileMessages } from "./viewer";

const report = reportOn(example).buffer.toString();

suite(
  "a report",
  {},
  {
    async "on another certificate is set aside until that one is open"(viewer) {
      await viewer.open(reportOn(small));
      await viewer.shows(
        fileMessages,
        new RegExp(`^report.json .*another certificate.*${digestOf(small).slice(0, 12)}`),
      );
      await viewer.open(small);
      await viewer.shows(fileMessages, /^report.json agrees/);
    },

    async "is compared with the page's own check, and changes no bound"(viewer) {
      const before = await viewer.text("#verdict, #certificate, #bounds, #why");
      const reports: [string, RegExp][] = [
        [`\uFEFF${report.replaceAll("\n", "\r\n")}\r\n`, /^0 agrees/],
        [report.replaceAll('"bound": 36', '"bound": 20'), /^1 does not fit.*arguments, bound/],
        [report.replace('"19": 811', '"19": 810'), /^2 does not fit.*lengths/],
        [reportOn(example, "--error", "1e-40").buffer.toString(), /^3 .* another error level/],
      ];
      for (const [index, [content, remark]] of reports.entries()) {
        await viewer.open(fileOf(`${index}`, content));
        await viewer.shows(`${fileMessages} p:last-child`, remark);
      }
      assert.equal(await viewer.text("#verdict, #certificate, #bounds, #why"), before);
    },

    async "has each field that differs named"(viewer) {
      const own = JSON.parse(report) as object;
      const changes = [
        { seed: "Y" },
        { samples: 984 },
        { mean: "1/1" },
        { puzzle: "skewb" },
        { signer: "0".repeat(64) },
        { notes: [], name: "megaminx" },
      ];
      for (const change of changes) {
        await viewer.open(fileOf("a.json", JSON.stringify({ ...own, ...change })));
        const fields = Object.keys(change).join(", ");
        await viewer.shows(
          fileMessages,
          `a.json does not fit this certificate: see its ${fields}.`,
        );
      }
      await viewer.open({ ...reportOn(example, "--claim", "20"), name: "a.json" });
      await viewer.shows(fileMessages, /^a.json agrees/);
    },

    async "whose labels the file's cosets cannot give is not drawn"(viewer) {
      await viewer.open(projectFile("tests/samples/exact.cert"));
      await viewer.shows("#verdict", /^Not verified/);
      const [note, digest, signer] = await viewer.texts("#facts :is(.note, .digest, .signer)");
      const known = { valid: true, kind: "exact", puzzle: "3x3x3", notes: [note], digest, signer };
      const all = 2_217_093_120;
      /** Labels from `least` on, with ten times as many cosets for each as for the one before. */
      const spread = (least: number, step = 1): Record<number, number> => {
        const counts = Array.from({ length: 10 }, (_, index) => 10 ** index);
        counts.push(all - counts.reduce((sum, count) => sum + count));
        return Object.fromEntries(counts.map((count, index) => [least + step * index, count]));
      };
      const open = (name: string, labels: Record<number, number>): Promise<void> => {
        const bound = Math.max(...Object.keys(labels).map(Number));
        return viewer.open(
          fileOf(name, JSON.stringify({ ...known, cosets: 1, words: 1, labels, bound })),
        );
      };
      const wrong = [{ 5: all }, { 18: all }, { 18: 1, 19: all - 1 }, spread(17), spread(18, 2)];
      for (const [index, labels] of wrong.entries()) {
        await open(`${index}.json`, labels);
        await viewer.shows(
          `${fileMessages} p:last-child`,
          `${index}.json does not fit this certificate: see its labels, which the file’s cosets cannot give.`,
        );
        assert.deepEqual(await viewer.texts("#histogram, #why svg"), []);
      }
      await open("right.json", spread(18));
      await viewer.shows("#bounds", /claims D\s≤\s28/);
    },

    async "that is faulty gets a message, and changes nothing"(viewer) {
      const rejection = reportOn(projectFile("tests/corpus/invalid/move-missing.cert"));
      const faults: [string, string | Buffer, RegExp][] = [
        ["cut.json", report.slice(0, 200), /cut short/],
        ["wide.json", Buffer.from(report, "utf16le").swap16(), /in UTF-8/],
        ["words.txt", run("verify", ["-"], example.buffer), /verify --json/],
        ["refusal.json", rejection.buffer, /accepts no certificate.*do not solve/],
        ["parts.json", projectFile("certs/exact-26.json").buffer, /combines the reports/],
        ["other.json", '{"name": "other"}', /not a report/],
      ];
      const before = await viewer.text("#verdict, #bounds, #why");
      for (const [name, content, cause] of faults)
        assert.match(await viewer.refusalOf(fileOf(name, content)), cause);
      assert.equal(await viewer.text("#verdict, #bounds, #why"), before);
    },

    async "gives an exact certificate its labels, and leaves it not verified"(viewer) {
      const exact = projectFile("certs/exact-29.json");
      const text = exact.buffer.toString();
      const { labels, digest } = JSON.parse(text) as {
        labels: Record<string, number>;
        digest: string;
      };
      await viewer.fill("Claim D ≤", "29");
      await viewer.open({ ...projectFile("certs/exact-29.cert.xz"), name: "it's.xz" });
      await viewer.shows("#verdict", /^Not verified: .* 5,800 MB/);
      assert.equal(await viewer.text("#verdict code"), "verify 'it'\\''s.xz' --claim 29");
      assert.equal(await viewer.text("#facts .digest"), digest);

      await viewer.open(fileOf(exact.name, text.replace('"bound": 29', '"bound": 20')));
      await viewer.shows(fileMessages, /does not fit.*bound/);
      await viewer.open(fileOf(exact.name, text.replace('"18": 1', '"18": 2')));
      await viewer.shows(fileMessages, /does not fit.*labels/);
      await viewer.open(fileOf(exact.name, text.replace('"level": 19', '"level": 18')));
      await viewer.shows(fileMessages, /does not fit.*see its filled\./);
      assert.deepEqual(await viewer.texts("#histogram, #why svg"), []);

      await viewer.open(exact);
      const counts = Object.values(labels).map((count) => count.toLocaleString("en-US"));
      await viewer.shows("#histogram .bar text", counts.join(" "));
      await viewer.shows("#why ol", /fill 2 cosets.*greatest is 29, on 668 cosets/);
      assert.deepEqual((await viewer.texts("#why svg svg text")).reverse(), Object.keys(labels));
      assert.match(await viewer.text("#verdict"), /^Not verified/);
      assert.match(await viewer.text("#bounds"), /claims D\s≤\s29, which is not verified/);

      await viewer.open(projectFile("tests/samples/exact.cert"));
      await viewer.shows("#verdict code", "verify exact.cert --claim 29");
      assert.deepEqual(await viewer.texts("#histogram, #why svg"), []);
    },
  },
);
