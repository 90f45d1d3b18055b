export { CHECK_NAMES, type CheckName } from './conformance/checks.js';
export {
  checkConformance,
  type CheckResult,
  type ConformanceCheck,
  conformanceChecks,
  type ConformanceOptions,
  type ConformanceReport,
  type ConformanceSubject,
} from './conformance/kit.js';
export { tasks } from './conformance/worker-task.js';
export { API_VERSION, definePlugin, isPlugin, type Plugin, type PluginDefinition } from './plugin.js';
export { Registry } from './registry.js';
