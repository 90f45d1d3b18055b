import { type Inputs, type Outputs, runPeer } from './peer.js';
import { type RaceResult, report, type Targets } from './results.js';
import { time, type TimingOptions } from './timing.js';

export interface Peer<T> extends Targets {
  /** As shown in the table. */
  name: string;
  /** `'file.py:function'`, in bench/peers. */
  script: string;
  /** One call and no warm-up, for a peer that takes many seconds. Its set-up must compile any numba code. */
  once?: boolean;
  /** Throws unless both sides computed the same thing. */
  check: (ours: T, theirs: Outputs) => unknown;
}

export interface Race<T> extends TimingOptions {
  name: string;
  /** What the peer's function receives, as keyword arguments. */
  inputs: Inputs;
  run: () => T | Promise<T>;
  peers: Peer<T>[];
}

async function timePeer<T>(peer: Peer<T>, inputs: Inputs, ours: T): Promise<RaceResult['theirs']> {
  const outcome = runPeer(peer.script, inputs, peer.once ?? false);
  if (typeof outcome === 'string') return outcome;
  try {
    await peer.check(ours, outcome.outputs);
    return outcome.timing;
  } catch (error) {
    console.error(`${peer.name} disagrees: ${String(error)}`);
    return 'results differ';
  }
}

/** Times `run`, then each peer on the same inputs, and reports a line for each peer. */
export async function race<T>({ name, inputs, run, peers, ...options }: Race<T>): Promise<void> {
  const { result, ...ours } = await time(run, options);
  for (const peer of peers) {
    const theirs = await timePeer(peer, inputs, result);
    report({ kind: 'race', name, peer: peer.name, ours, theirs, must: peer.must, goal: peer.goal });
  }
}
