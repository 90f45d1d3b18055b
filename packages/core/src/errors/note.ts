/** Something that the user should know and that does not stop the work, such as rows that were skipped. */
export interface Note {
  code: string;
  message: string;
  count?: number;
}
