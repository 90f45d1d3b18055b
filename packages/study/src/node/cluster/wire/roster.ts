import type { Redis } from 'ioredis';
import type { Versions } from './versions.js';

const LEASE_MS = 15_000;

/** Who is present. Each has a card that expires unless it is renewed, so that a crash leaves nothing for long. */
class Roster<Card> {
  constructor(private readonly role: string) {}

  keyOf(id: string): string {
    return `afml:${this.role}:${id}`;
  }

  async enter(redis: Redis, id: string, card: Card): Promise<void> {
    await Promise.all([redis.set(this.keyOf(id), JSON.stringify(card), 'PX', LEASE_MS), this.renew(redis, id)]);
  }

  /** False if the card is already gone. */
  async renew(redis: Redis, id: string): Promise<boolean> {
    const [renewed] = await Promise.all([
      redis.pexpire(this.keyOf(id), LEASE_MS),
      redis.sadd(this.members, id),
      redis.pexpire(this.members, LEASE_MS),
    ]);
    return renewed === 1;
  }

  async leave(redis: Redis, id: string): Promise<void> {
    await Promise.all([redis.del(this.keyOf(id)), redis.srem(this.members, id)]);
  }

  async list(redis: Redis): Promise<Map<string, Card>> {
    const ids = await redis.smembers(this.members);
    const cards = await Promise.all(ids.map((id) => redis.get(this.keyOf(id))));
    const expired = ids.filter((_, index) => !cards[index]);
    if (expired.length > 0) await redis.srem(this.members, expired);
    return new Map(cards.flatMap((card, index) => (card ? [[ids[index], JSON.parse(card) as Card]] : [])));
  }

  private get members(): string {
    return `afml:${this.role}s`;
  }
}

export interface WorkerCard {
  name: string;
  threads: number;
  afml: string;
}

/** A run's card says what it needs. Once the card is gone the run is over, and its id is never used again. */
export const runs = new Roster<Versions>('run');
/** A worker also listens on a channel with its card's name. */
export const workers = new Roster<WorkerCard>('worker');

/** Tells each worker to look at the runs. One that was killed no longer listens, and so is left out at once. */
export async function callWorkers(redis: Redis): Promise<WorkerCard[]> {
  const listed = [...(await workers.list(redis))];
  const listeners = await Promise.all(listed.map(([id]) => redis.publish(workers.keyOf(id), '')));
  return listed.filter((_, index) => listeners[index] > 0).map(([, card]) => card);
}
