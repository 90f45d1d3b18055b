import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Vendors' files may not be redistributed, so they live outside the repository.
const folder = process.env.AFML_MARKET_FILES ?? fileURLToPath(new URL('../../shared/data', import.meta.url));

/** Tests on real files skip, visibly, when this is false. */
export const hasMarketFiles = existsSync(folder);

export const marketFile = (name: string): string => join(folder, name);
