#include "mistaken.hpp"

#include <nlohmann/json.hpp>

namespace demigod {

std::string advice_on_a_report(const std::string& first_line, std::istream& rest) {
  const std::string advice =
      "the file is a report of verify, which proves nothing by itself; get the certificate from "
      "its author, or make it ";
  std::string as_published = advice + "as certs/README.md says, if it is listed there";
  if (first_line == "Certificate" || first_line == "Exact certificate" ||
      first_line == "Staged certificate" || first_line == "Reports on parts") {
    return as_published;
  }
  if (!first_line.starts_with('{')) {
    return "";
  }
  constexpr std::streamsize longest_report = 2'000'000;  // with 100 notes of the greatest length
  std::string text(longest_report, '\0');
  text.resize(rest.read(text.data(), longest_report).gcount());
  auto report = nlohmann::ordered_json::parse(first_line + text, nullptr, false);
  if (!report.contains("valid") || !report.contains("accepted")) {
    return "the file looks like JSON; if it holds a puzzle, see gen convert";
  }
  if (report["kind"] == "exact" && report["bound"].is_number_unsigned()) {
    const std::string bound = report["bound"].dump();
    return advice + "with gen exact --plan if it is a part, or else with gen exact --bound " +
           bound + " --output exact-" + bound + ".cert";
  }
  return as_published;
}

}  // namespace demigod
