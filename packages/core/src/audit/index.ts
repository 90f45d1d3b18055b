export { auditLookAhead, type AuditOptions, type AuditReport, type Leak } from './look-ahead.js';
export type { AuditOutput, AuditSubject } from './outputs.js';
