// The files of exact runs. Their cosets get a word or two, and no flood, so they are not full.
#include <openssl/pem.h>

#include <fstream>
#include <sstream>

#include "../support.hpp"
#include "generator/exact/exact_merge.hpp"
#include "generator/exact/exact_run.hpp"
#include "verifier/core/exact/reader.hpp"

namespace demigod::gen::testing {
namespace {

struct ExactFolder {
  ExactFolder() {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
  }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(folder / name).rdbuf();
    return text.str();
  }
  void save(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name) << text;
  }

  // Runs a plan of `size` cosets, and returns the file.
  std::string run(const std::string& name, std::size_t size, std::optional<Shard> shard = {}) {
    filled = 0;
    const auto plan = [this, size] {
      Random random(seed);
      std::vector<Centre> centres = {{{}, 18}};
      while (centres.size() < size) {
        centres.push_back({scramble(random, 3), 19});
      }
      return centres;
    };
    const auto fill = [this, &plan](const Centre& centre) {
      if (++filled > most_fills) {
        throw std::runtime_error("stopped");
      }
      CosetWord home;
      for (const Turn turn : inverse_of(centre.moves)) {
        home.push_back(turn);
      }
      std::vector<CosetWord> words(2, home);
      words.back().push_back(make_turn(1, 2));
      return second_is_unfillable && centre == plan().at(1) ? std::nullopt : std::optional(words);
    };
    run_exact({note, plan, fill}, {folder / name, key, shard}, log);
    return read(name);
  }

  std::string merged(const std::vector<std::string>& names) {
    std::vector<FilePath> paths;
    std::ranges::transform(names, std::back_inserter(paths),
                           [this](const std::string& name) { return folder / name; });
    merge_exact(open_all(paths), key, folder / "merged", log);
    return read("merged");
  }

  FilePath folder = FilePath(TEST_CACHE).parent_path() / "exact";
  FilePath key = FilePath(TESTS_DIRECTORY) / "samples" / "test-only-key.pem";
  Log log{true};
  std::string note = "test 9";
  unsigned seed = 1;
  bool second_is_unfillable = false;
  std::size_t filled = 0;
  std::size_t most_fills = SIZE_MAX;
};

exact::Certificate as_verify_reads(const std::string& text) {
  std::istringstream input(text);
  exact::Reader reader{FrameReader(input)};
  while (reader.next_coset()) {
    while (reader.next_word()) {
    }
  }
  return reader.certificate();
}

std::string with_first(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("an exact run writes what the verifier reads") {
  const exact::Certificate found = as_verify_reads(ExactFolder().run("whole", 4));
  CHECK(found.cosets == 4);
  CHECK(found.words == 8);
  CHECK(found.notes == std::vector<std::string>{"test 9"});
}

TEST_CASE("an exact draft that is cut anywhere loses only its last coset") {
  ExactFolder files;
  const std::string whole = files.run("whole", 3);
  for (std::size_t size = 0; size < whole.find("\nkey ") + 9; ++size) {
    const std::string draft = whole.substr(0, size);
    std::size_t kept = 0;
    for (auto gap = draft.find("\n\n"); gap != std::string::npos;
         gap = draft.find("\n\n", gap + 1)) {
      ++kept;
    }
    std::filesystem::remove(files.folder / "run");
    files.save("run.partial", draft);
    CHECK(files.run("run", 3) == whole);
    CHECK(files.filled == 3 - kept);
  }
}

TEST_CASE("an unsound coset of an exact draft is filled again, and the others are kept") {
  ExactFolder files;
  const std::string whole = files.run("whole", 3);
  const std::string words = "word\nword R2\n";
  const std::string too_long = "word U D U D U D U D U D U D U D U D U D U\n";
  for (const std::string& damaged : std::vector<std::string>{
           "", "word R\n", "word R2\nword\n", "word  R2\n", "word R3\n", "wordR2\n", too_long}) {
    std::filesystem::remove(files.folder / "run");
    files.save("run.partial", with_first(whole, words, damaged));
    CHECK(files.run("run", 3) == whole);
    CHECK(files.filled == 1);
    CHECK(!exists(files.folder / "run.salvage"));
  }
}

TEST_CASE("one damaged byte of an exact draft costs its coset, and at most one beside it") {
  ExactFolder files;
  const std::string whole = files.run("whole", 4);
  const std::size_t first = whole.find("coset 19");
  for (std::size_t at = first; at < whole.find("coset 19", first + 1); ++at) {
    for (const char byte : {'\0', '\n', ' ', '#'}) {
      std::string draft = whole;
      if (std::exchange(draft[at], byte) == byte) {
        continue;
      }
      std::filesystem::remove(files.folder / "run");
      files.save("run.partial", draft);
      CAPTURE(draft);
      CHECK(files.run("run", 4) == whole);
      CHECK((files.filled == 1 || files.filled == 2));
    }
  }
  std::filesystem::remove(files.folder / "run");
  files.save("run.partial", with_first(whole, "coset 19", "coset 29"));
  CHECK(files.run("run", 4) == whole);
  CHECK(files.filled == 1);
}

TEST_CASE("an exact run that is stopped while it mends its draft loses nothing") {
  ExactFolder files;
  const std::optional<Shard> shard = GENERATE(std::optional<Shard>(), Shard{0, 1, 0});
  const std::string whole = files.run("whole", 5, shard);
  std::string draft = with_first(whole, "word R2", "word R#");
  draft[draft.rfind("word", draft.rfind("coset"))] = '#';
  files.save("run.partial", draft);
  files.most_fills = 1;
  CHECK_THROWS_WITH(files.run("run", 5, shard), "stopped");
  CHECK(exists(files.folder / "run.salvage"));
  CHECK(files.run("run", 5, shard) == whole);
  CHECK(files.filled == 1);
  CHECK(!exists(files.folder / "run.salvage"));
}

TEST_CASE("sound cosets beyond damage wait for the bound that needs them") {
  ExactFolder files;
  const std::string whole = files.run("whole", 5);
  files.save("run.partial", with_first(whole, "word R2", "word R#"));
  CHECK(files.run("run", 3) == files.run("start", 3));
  CHECK(files.run("run", 5) == whole);
  CHECK(files.filled == 0);
}

TEST_CASE("an exact run replaces no signature but its own") {
  ExactFolder files;
  const std::string theirs = files.run("run", 3);
  files.key = files.folder / "other.pem";
  const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new_file(files.key.c_str(), "w"),
                                                      BIO_free);
  const KeyHandle key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
  REQUIRE(PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) ==
          1);
  REQUIRE(BIO_flush(pem.get()) == 1);
  CHECK_THROWS_WITH(files.run("run", GENERATE(3, 5)), containing("signed by another key"));
  CHECK(files.read("run") == theirs);
  CHECK(as_verify_reads(files.merged({"run"})).digest == as_verify_reads(theirs).digest);
  files.run("merged", 5);
  CHECK(files.filled == 2);
}

TEST_CASE("a finished exact file is extended to what a single run gives") {
  ExactFolder files;
  const std::string whole = files.run("whole", 5);
  const std::string start = files.run("run", 3);
  SECTION("as it was written") {}
  SECTION("with Windows line ends and no blank line") {
    std::string saved = "\xEF\xBB\xBF";
    std::istringstream lines(start);
    for (std::string line; std::getline(lines, line);) {
      saved += line.empty() ? "" : line + "\r\n";
    }
    files.save("run", saved);
  }
  SECTION("after a kill during the copy") {
    files.save("run.partial", whole.substr(0, whole.find("coset 19") + 3));
  }
  CHECK(files.run("run", 5) == whole);
  CHECK(files.filled == 2);
  CHECK(files.run("run", 5) == whole);
  CHECK(files.filled == 0);
}

TEST_CASE("other work in the way of an exact run is left as it is") {
  ExactFolder files;
  const std::string whole = files.run("whole", 3);
  const std::string shard = files.run("shard", 3, Shard{0, 2, 0});
  const auto refuses = [&](const std::string& name, const std::string& text, std::size_t size,
                           const std::string& reason, std::optional<Shard> part = {}) {
    files.save(name, text);
    CHECK_THROWS_WITH(files.run("run", size, part), containing(reason));
    CHECK(files.read(name) == text);
    std::filesystem::remove(files.folder / name);
  };
  refuses("run", whole, 2, "made with a lower --bound");
  refuses("run.partial", whole, 2, "made with a lower --bound");
  refuses("run", "a letter\n", 3, "not a valid exact certificate");
  refuses("run", with_first(whole, "word R2", "word F2"), 3, "signature does not match");
  refuses("run", shard, 3, "it is shard 0/2 of 3");
  refuses("run", shard, 4, "made with another --bound", Shard{0, 2, 0});
  refuses("run.partial", shard, 4, "made with another --bound", Shard{0, 2, 0});
  refuses("run", whole, 3, "it is not a shard", Shard{0, 2, 0});
  files.seed = 2;
  refuses("run", whole, 3, "not those of this run's plan");
  refuses("run.partial", whole, 3, "not those of this run's plan");
  files.note = "another test 9";
  refuses("run", whole, 3, "another program");
  refuses("run.partial", whole, 3, "another program");
}

TEST_CASE("exact shards merge to what a single run gives") {
  ExactFolder files;
  files.second_is_unfillable = GENERATE(false, true);
  const std::string whole = files.run("whole", 3);
  CHECK(as_verify_reads(whole).cosets == (files.second_is_unfillable ? 2 + 18 : 3));
  for (Count part = 0; part < 4; ++part) {
    files.run(std::to_string(part), 3, Shard{part, 4, 0});
  }
  CHECK(files.merged({"3", "2", "1", "2", "0"}) == whole);
  CHECK(files.merged({"1", "2", "3"}) == whole);  // the first shard is empty

  files.save("run.partial", whole.substr(0, whole.size() / 3));
  CHECK(files.run("run", 3) == whole);
}

TEST_CASE("a later revision goes on with the files of an earlier one") {
  ExactFolder files;
  const std::string whole = files.run("whole", 4);
  const std::string shard = files.run("0", 4, Shard{0, 2, 0});
  files.run("short", 2);
  files.save("cut.partial", whole.substr(0, whole.find("\n\n") + 2));
  files.save("cut-shard.partial", shard.substr(0, shard.find("\n\n") + 2));
  files.note = "test 10";
  CHECK(files.run("short", 4) == whole);
  CHECK(files.filled == 2);
  CHECK(files.run("cut", 4) == whole);
  CHECK(files.filled == 3);
  CHECK(files.run("cut-shard", 4, Shard{0, 2, 0}) == shard);

  files.run("1", 4, Shard{1, 2, 0});
  const std::vector<std::string> both = {"test 10", "test 9"};
  CHECK(as_verify_reads(files.merged({"1", "0"})).notes == both);
  const std::string longer = files.run("merged", 5);
  CHECK(as_verify_reads(longer).notes == both);
  CHECK(files.filled == 1);
  for (const std::string name : {"partial", "salvage"}) {
    files.save(FilePath(name).replace_extension(name),
               longer.substr(0, longer.rfind("\ncoset ") + 1));
    CHECK(files.run(name, 5) == longer);
    CHECK(files.filled == 1);
  }
}

TEST_CASE("a merge of exact shards names what is missing, damaged or foreign") {
  ExactFolder files;
  const std::string first = files.run("0", 4, Shard{0, 2, 0});
  files.run("1", 4, Shard{1, 2, 0});
  files.run("longer", 6, Shard{1, 2, 0});
  files.run("finer", 4, Shard{1, 4, 0});
  const std::string longer = files.run("whole", 6);
  files.note = "another test 9";
  files.run("foreign", 4, Shard{1, 2, 0});
  files.save("changed", with_first(first, "word R2", "word F2"));
  files.save("outside", with_first(first, "word R2", "word R"));
  files.save("short", with_first(first, "coset 18\nword\nword R2\n", ""));
  files.save("high", with_first(first, "coset 18", "coset 31"));
  files.save("skewb", with_first(first, "3x3x3", "skewb"));
  files.save("sampled", "demigod-shard 1\n");
  for (const auto& [name, reason] :
       std::map<std::string, std::string>{{"1", "no file holds cosets 0 to 1 (shard 0/2)"},
                                          {"longer", "shards of different runs"},
                                          {"finer", "shards of different runs"},
                                          {"whole", "an exact certificate and no shard"},
                                          {"foreign", "different programs"},
                                          {"changed", "expected the digest"},
                                          {"outside", "line 7: the word does not take"},
                                          {"short", "lacks some of its cosets"},
                                          {"high", "line 5: b is not a number"},
                                          {"skewb", "for 3x3x3 only"},
                                          {"sampled", "is not an exact shard"}}) {
    CHECK_THROWS_WITH(files.merged({"1", name}), containing(reason));
    CHECK(!exists(files.folder / "merged"));
  }
  files.save("merged", longer);
  CHECK_THROWS_WITH(files.merged({"0", "1"}), containing("more cosets than these shards"));
  CHECK(files.read("merged") == longer);
}

}  // namespace demigod::gen::testing
