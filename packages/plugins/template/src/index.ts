import { definePlugin } from '@afml/plugins';
import { EfficiencyRatio } from './efficiency-ratio.js';
import { NaiveBayes } from './naive-bayes.js';
import { RangeBars } from './range-bars.js';

export { EfficiencyRatio, NaiveBayes, RangeBars };

export default definePlugin({
  name: 'my-plugin',
  version: '0.1.0',
  apiVersion: 1,
  components: [RangeBars, EfficiencyRatio, NaiveBayes],
  // Worker threads import this module to find the components.
  module: import.meta.url,
});
