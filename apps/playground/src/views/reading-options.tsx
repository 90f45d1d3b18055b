import type { AfmlError } from '@afml/core';
import type { ReactNode } from 'react';
import type { Upload } from '../engine/protocol.js';
import { Form } from '../forms/form.js';
import type { Schemas } from '../forms/schema.js';

export const FILE_FORMATS = 'as CSV, gzip, zip, Parquet or Arrow';

interface Props {
  schemas: Schemas;
  upload: Upload;
  error?: AfmlError;
  onChange(upload: Upload): void;
}

/** For a file whose columns, dates or time zone cannot be told from its contents. */
export function ReadingOptions({ schemas, upload, error, onChange }: Props): ReactNode {
  return (
    <details className="section">
      <summary>How to read {upload.files.length === 1 ? upload.files[0].name : 'the files'}</summary>
      <Form
        schema={schemas.reading}
        value={upload.options}
        error={error}
        onChange={(options) => onChange({ ...upload, options })}
      />
    </details>
  );
}
