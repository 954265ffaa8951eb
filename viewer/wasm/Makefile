# Compiles the page's three WebAssembly modules with Emscripten. ../build.sh runs this.
# The flags that clang-tidy needs too are in compile_flags.txt.
ROOT := ../..
OUT := $(ROOT)/build/viewer
TOOLS := $(or $(shell $(ROOT)/scripts/emscripten.sh),$(error Emscripten is missing))
export PATH := $(TOOLS)/bin:$(PATH)

ROOMS := $(wildcard $(foreach room,cubie notation methods,$(ROOT)/generator/$(room)/*.cpp))
CUBE := $(wildcard cube/*.cpp) $(ROOMS)
KERNELS := $(ROOT)/generator/solver/kernels_avx2.cpp
MAKER := maker/wide_path.hpp $(ROOMS) \
  $(filter-out $(KERNELS) %/shortest.cpp,$(wildcard $(ROOT)/generator/solver/*.cpp)) \
  $(addprefix $(ROOT)/generator/,puzzles/cube_solvers.cpp puzzles/cube_subject.cpp files/shard.cpp \
    files/frame_writer.cpp files/notes.cpp sampled/heading.cpp sampled/shard_reader.cpp) \
  $(ROOT)/verifier/text/bytes.cpp $(addprefix verifier/,arguments.cpp evp.cpp library.cpp) \
  $(wildcard maker/*.cpp)
# The page has no files by name, threads or standard output, and no --help. It unpacks for itself.
UNUSED := $(addprefix %/,key_file.cpp machine.cpp option_parser.cpp delivery.cpp \
  usage.cpp version.cpp control_group.cpp decoders.cpp unpacked.cpp input_file.cpp)
VERIFIER := $(filter-out $(UNUSED),$(wildcard verifier/*.cpp \
  $(foreach room,text common report,$(ROOT)/verifier/$(room)/*.cpp)))
PUZZLES := $(wildcard $(ROOT)/verifier/puzzles/*.puzzle)

# Boost takes most of a compiler's time, so each module is one unit.
COMPILE = printf '\#include "%s"\n' iterators.hpp $(1) | em++ @compile_flags.txt -I. $(2) \
  -isystem $(OUT)/include -O2 -fwasm-exceptions -MMD -MP -MT $@ -MF $(@:.o=.d) -x c++ -c - -o $@

all: $(OUT)/cube.wasm $(OUT)/verifier.wasm $(OUT)/maker.wasm

# A standalone module needs none of Emscripten's JavaScript, and can reach only what src/wasm.ts
# gives it. With the stack first in memory, an overflow stops it and cannot corrupt its data.
# Above -O1 the link would run Binaryen, of which conda-forge has too old a version.
$(OUT)/%.wasm: $(OUT)/%.o
	em++ $^ -O1 -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH \
	  -sSTACK_SIZE=8MB -sINITIAL_HEAP=1MB -Wl,--stack-first,--strip-all -o $@

# The toolchain's other headers are for the machine, and must not be found.
LIBRARIES := $(addprefix $(OUT)/include/,boost fmt nlohmann)
$(LIBRARIES):
	mkdir -p $(@D)
	ln -sfn $(TOOLS)/include/$(@F) $@

$(OUT)/cube.o: $(CUBE) compile_flags.txt Makefile | $(LIBRARIES)
	$(call COMPILE,$(CUBE))

$(OUT)/verifier.o: $(VERIFIER) $(OUT)/shipped.cpp compile_flags.txt Makefile | $(LIBRARIES)
	$(call COMPILE,$(VERIFIER) $(OUT)/shipped.cpp)

$(OUT)/maker.o: $(MAKER) compile_flags.txt Makefile | $(LIBRARIES)
	$(call COMPILE,$(MAKER),-msimd128)

# These have the same names as the portable kernels, so they are a unit of their own.
$(OUT)/maker.wasm: $(OUT)/kernels.o
$(OUT)/kernels.o: maker/kernels.hpp $(KERNELS) compile_flags.txt Makefile | $(LIBRARIES)
	$(call COMPILE,maker/kernels.hpp $(KERNELS),-msimd128 -mavx2)

# As verifier/CMakeLists.txt fills it in.
$(OUT)/shipped.cpp: $(ROOT)/verifier/common/shipped.cpp.in $(ROOT)/verifier/puzzles $(PUZZLES)
	for path in $(PUZZLES); do \
	  printf '{"%s", R"~(%s\n)~"},\n' "$$(basename $$path .puzzle)" "$$(cat $$path)"; \
	done > $(OUT)/shipped.inc
	sed 's|@CMAKE_CURRENT_SOURCE_DIR@|verifier|; s|@shipped@|\n#include "shipped.inc"\n|' $< > $@

-include $(wildcard $(OUT)/*.d)
