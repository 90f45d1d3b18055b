import { syntheticBars } from '@afml/data';
import { runStudy } from '@afml/study';
import { openLedger } from '@afml/study/node';

const bars = syntheticBars({ length: 1500, spacing: '1d' });
const { result } = await runStudy({ model: null }, { market: { bars }, ledger: openLedger(process.argv[2]) });
if (result.trials <= 1000) throw new Error(`Only ${result.trials} trials were counted`);
