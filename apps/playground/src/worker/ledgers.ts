import { AfmlError, messageOf } from '@afml/core';
import { Ledger, type LedgerStore } from '@afml/study';
import { zipSync } from 'fflate';
import { createStore, del, get, keys, set } from 'idb-keyval';
import { ledgerName } from '../engine/ledger-name.js';
import type { MarketSource } from '../engine/protocol.js';

const files = createStore('afml-ledgers', 'files');
const ledgers = new Map<string, Ledger>();

function storageFailed(cause: unknown): never {
  throw new AfmlError('io', `The browser would not keep the trials: ${messageOf(cause)}`, {
    cause,
    remedy: 'Allow this site to store data, or free some space',
  });
}

function indexedDbStore(place: string): LedgerStore {
  return {
    place,
    list: () =>
      keys<string[]>(files).then(
        (all) => all.filter(([ledger]) => ledger === place).map(([, name]) => name),
        storageFailed,
      ),
    read: (name) => get([place, name], files).catch(storageFailed),
    write: (name, bytes) => set([place, name], bytes, files).catch(storageFailed),
  };
}

export function ledgerFor(market: MarketSource): Ledger {
  const name = ledgerName(market);
  if (!ledgers.has(name)) ledgers.set(name, new Ledger(indexedDbStore(name)));
  return ledgers.get(name) as Ledger;
}

/** A zip of the `.afml` folder that the command line would have, had it made the same trials. */
export async function exportLedger({ market }: { market: MarketSource }): Promise<Uint8Array<ArrayBuffer>> {
  const { store } = ledgerFor(market);
  const entries = (await store.list()).map(async (name) => [`.afml/${name}`, await store.read(name)] as const);
  return zipSync(Object.fromEntries(await Promise.all(entries))) as Uint8Array<ArrayBuffer>;
}

export async function resetLedger({ market }: { market: MarketSource & { kind: 'synthetic' } }): Promise<void> {
  const { store } = ledgerFor(market);
  for (const name of await store.list()) await del([store.place, name], files);
  ledgers.delete(store.place);
}
