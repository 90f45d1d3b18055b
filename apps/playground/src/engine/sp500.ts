import { AfmlError } from '@afml/core';
import url from '../../node_modules/vega-datasets/data/sp500-2000.csv?url';

export const SP500_FILE = 'sp500-2000.csv';

/** Daily bars of the index from 2000 to 2020, which the site serves itself. */
export async function fetchSp500(): Promise<File> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return new File([await response.blob()], SP500_FILE);
  throw new AfmlError('io', 'It could not be fetched from this site', {
    file: SP500_FILE,
    remedy: 'Check that the site is still served, and try again',
  });
}
