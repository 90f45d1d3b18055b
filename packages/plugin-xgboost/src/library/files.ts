/** ml-xgboost's Emscripten build. */
export interface LibraryFiles {
  /** The text of the script that starts the binary. */
  glue: string;
  binary: BufferSource;
}
