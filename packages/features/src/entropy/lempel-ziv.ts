/** The phrases seen so far, as a tree in parallel arrays. Node 0 is the empty phrase. */
interface Dictionary {
  symbol: Float64Array;
  firstChild: Int32Array;
  nextSibling: Int32Array;
}

function emptyDictionary(capacity: number): Dictionary {
  const size = capacity + 1;
  return { symbol: new Float64Array(size), firstChild: new Int32Array(size), nextSibling: new Int32Array(size) };
}

function countPhrases(
  { symbol, firstChild, nextSibling }: Dictionary,
  message: Float64Array,
  from: number,
  to: number,
): number {
  let phrases = 0;
  firstChild[0] = 0;
  for (let i = from, node = 0; i < to; i++) {
    let child = firstChild[node];
    while (child !== 0 && symbol[child] !== message[i]) child = nextSibling[child];
    if (child === 0) {
      symbol[++phrases] = message[i];
      firstChild[phrases] = 0;
      nextSibling[phrases] = firstChild[node];
      firstChild[node] = phrases;
    }
    node = child;
  }
  return phrases;
}

export function phrasesIn(message: Float64Array): number {
  return countPhrases(emptyDictionary(message.length), message, 0, message.length);
}

/** c·log₂(c)/n for each full window of n symbols and c phrases. */
export function lempelZivWindows(message: Float64Array, window: number): Float64Array {
  const dictionary = emptyDictionary(window);
  const result = new Float64Array(message.length - window + 1);
  for (let start = 0; start < result.length; start++) {
    const phrases = countPhrases(dictionary, message, start, start + window);
    result[start] = (phrases * Math.log2(phrases)) / window;
  }
  return result;
}
