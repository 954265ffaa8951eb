// The kernels in AVX2, where a cube is one register. Only the marked functions use it, so the
// program still starts on a processor without it.
#include "kernels.hpp"

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2")))

namespace demigod::gen {
namespace {

AVX2 __m256i load(const void* bytes) {
  return _mm256_load_si256(static_cast<const __m256i*>(bytes));
}

AVX2 void store(Cube* cube, __m256i value) {
  _mm256_store_si256(reinterpret_cast<__m256i*>(cube), value);
}

// Bit number `Bit` of each byte.
template <int Bit>
AVX2 std::uint32_t gather(__m256i cube) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_slli_epi16(cube, 7 - Bit)));
}

AVX2 __m256i multiply(__m256i first, __m256i second) {
  const __m256i full_turn =
      _mm256_set_m128i(_mm_set1_epi8(3 * one_twist), _mm_set1_epi8(2 * one_twist));
  const __m256i twists = _mm256_andnot_si256(_mm256_set1_epi8(piece_bits), second);
  const __m256i sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, second), twists);
  // Below a full turn, the difference wraps round and is the larger.
  return _mm256_min_epu8(sum, _mm256_sub_epi8(sum, full_turn));
}

AVX2 void multiply_by_each(const Cube& first, std::span<const Cube> seconds, Cube* products) {
  const __m256i left = load(&first);
  for (const Cube& second : seconds) {
    store(products++, multiply(left, load(&second)));
  }
}

AVX2 void multiply_by_chosen(const Cube& first, const Cube* turns, TurnSet chosen, Cube* products) {
  const __m256i left = load(&first);
  for (; chosen != 0; chosen &= chosen - 1) {
    store(products++, multiply(left, load(&turns[std::countr_zero(chosen)])));
  }
}

AVX2 void multiply_each_by(std::span<const Cube> firsts, const Cube& second, Cube* products) {
  const __m256i right = load(&second);
  for (const Cube& first : firsts) {
    store(products++, multiply(load(&first), right));
  }
}

AVX2 Cube play(const Cube& first, const Cube* turns, std::span<const Turn> word) {
  __m256i cube = load(&first);
  for (const Turn turn : word) {
    cube = multiply(cube, load(&turns[turn]));
  }
  Cube product;
  store(&product, cube);
  return product;
}

AVX2 void locate(const Cosets& cosets, std::span<Cube> nodes, std::uint32_t* numbers,
                 std::uint8_t* symmetries) {
  // Two loops, since one would be a chain too long for the processor to overlap with the next.
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const __m256i cube = load(&nodes[i]);
    const std::uint32_t key = (gather<4>(cube) >> 16 & 0x7F) | (gather<5>(cube) >> 9 & 0x3F80);
    const Cosets::TwistClass twists = cosets.twist_class[key];
    numbers[i] = twists.number * cosets_per_class;
    symmetries[i] = twists.symmetry;
  }
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const SymmetryShuffles& shuffles = cosets.shuffles[symmetries[i]];
    const __m256i moved = _mm256_shuffle_epi8(load(&nodes[i]), load(&shuffles.source));
    const __m256i flips = _mm256_and_si256(moved, _mm256_set1_epi8(one_twist));
    const __m256i cube = _mm256_xor_si256(_mm256_shuffle_epi8(load(&shuffles.new_piece), moved),
                                          _mm256_xor_si256(flips, load(&shuffles.slot_flip)));
    store(&nodes[i], cube);
    numbers[i] +=
        cosets.slice_rank[gather<3>(cube) % flip_count] * flip_count + gather<4>(cube) % flip_count;
  }
}

// Plain pointers, which stay in registers across the kernels' stores.
struct Route {
  const Cube* nodes;
  const Cube* heads;
  const Cube* pairs;
  const Cube* tails;
};

AVX2 __m256i follow(const Route& route, Candidate candidate) {
  __m256i cube = load(&route.nodes[node_of(candidate)]);
  cube = _mm256_shuffle_epi8(cube, load(&route.heads[head_of(candidate)]));
  cube = _mm256_shuffle_epi8(cube, load(&route.pairs[first_pair_of(candidate)]));
  cube = _mm256_shuffle_epi8(cube, load(&route.pairs[second_pair_of(candidate)]));
  return _mm256_shuffle_epi8(cube, load(&route.tails[tail_of(candidate)]));
}

AVX2 void arrive(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
                 std::span<const Candidate> candidates, Cube* elements) {
  const Route route{nodes, parts.heads.cubes.data(), parts.pairs.cubes.data(),
                    parts.tails.cubes.data()};
  for (const Candidate candidate : candidates) {
    const Side u = last_side_of_tail(tail_of(candidate));
    const __m256i moved = _mm256_shuffle_epi8(follow(route, candidate), load(&sieve.rotations[u]));
    store(elements++, _mm256_shuffle_epi8(load(&sieve.inverse_rotations[u]), moved));
    store(elements++,
          _mm256_shuffle_epi8(load(&sieve.inverse_rotations_then_a[sides_of(candidate)]), moved));
  }
}

// Eight numbers whose sum is the key.
AVX2 __m256i key_terms(const Route& route, const SieveKeys& sieve, Candidate candidate) {
  const __m256i labels =
      _mm256_shuffle_epi8(load(&sieve.labels[sides_of(candidate)]), follow(route, candidate));
  return _mm256_madd_epi16(_mm256_maddubs_epi16(labels, load(&sieve_place_weights)),
                           load(&sieve_pair_weights));
}

// In each lane, that lane's share of the keys of four candidates.
AVX2 inline __m256i four_half_keys(const Route& route, const SieveKeys& sieve,
                                   const Candidate* four) {
  const __m256i a = key_terms(route, sieve, four[0]);
  const __m256i b = key_terms(route, sieve, four[1]);
  const __m256i ab = _mm256_add_epi32(_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
  const __m256i c = key_terms(route, sieve, four[2]);
  const __m256i d = key_terms(route, sieve, four[3]);
  const __m256i cd = _mm256_add_epi32(_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
  return _mm256_add_epi32(_mm256_unpacklo_epi64(ab, cd), _mm256_unpackhi_epi64(ab, cd));
}

AVX2 void sieve_keys(const EndingParts& parts, const SieveKeys& sieve, const Cube* nodes,
                     std::span<const Candidate> candidates, std::uint32_t* keys) {
  static_assert(kernel_step % 4 == 0);
  const Route route{nodes, parts.heads.cubes.data(), parts.pairs.cubes.data(),
                    sieve.placed_tails.data()};
  for (std::size_t i = 0; i < candidates.size(); i += 4) {
    const __m256i halves = four_half_keys(route, sieve, &candidates[i]);
    _mm_storeu_si128(
        reinterpret_cast<__m128i*>(keys + i),
        _mm_add_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1)));
  }
}

}  // namespace

const Kernels* avx2_kernels() {
  static constexpr Kernels kernels{
      "avx2", multiply_by_each, multiply_by_chosen, multiply_each_by, play,
      locate, arrive,           sieve_keys};
  const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  return supported ? &kernels : nullptr;
}

}  // namespace demigod::gen

#else

const demigod::gen::Kernels* demigod::gen::avx2_kernels() {
  return nullptr;
}

#endif
