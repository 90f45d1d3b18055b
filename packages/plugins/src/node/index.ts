export { loadPlugins } from './load-plugins.js';
export { scaffoldPlugin } from './scaffold.js';
