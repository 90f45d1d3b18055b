/** Writes the positions of the set bits to `positions`, in order, and returns how many there are. Clears the bits. */
export function drainBits(words: Int32Array, positions: Int32Array): number {
  let count = 0;
  for (let word = 0; word < words.length; word++) {
    for (let bits = words[word]; bits !== 0; bits &= (bits - 1) | 0) {
      positions[count++] = 32 * word + 31 - Math.clz32(bits & ((~bits + 1) | 0));
    }
    words[word] = 0;
  }
  return count;
}
