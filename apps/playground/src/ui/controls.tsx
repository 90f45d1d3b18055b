import { type DragEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { Icon, IconButton } from './icons.js';

export interface Option {
  title: string;
  detail: string;
  isChosen: boolean;
  choose(): void;
}

export function Options({ label, options }: { label: string; options: Option[] }): ReactNode {
  const name = useId();
  return (
    <div className="options" role="radiogroup" aria-label={label}>
      {options.map(({ title, detail, isChosen, choose }, place) => (
        <label key={place}>
          <input type="radio" name={name} checked={isChosen} onChange={choose} />
          <strong>{title}</strong>
          <span className="muted">{detail}</span>
        </label>
      ))}
    </div>
  );
}

/** Chooses among names by position. With fewer than two there is nothing to choose. */
export function Picker({
  label,
  names,
  chosen,
  onChange,
}: {
  label: string;
  names: string[];
  chosen: number;
  onChange(place: number): void;
}): ReactNode {
  if (names.length < 2) return null;
  return (
    <label className="picker">
      <span>{label}</span>
      <select value={Math.max(0, chosen)} onChange={({ target }) => onChange(Number(target.value))}>
        {names.map((name, place) => (
          <option key={place} value={place}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export const onDroppedFiles =
  (onFiles: (files: File[]) => void) =>
  ({ dataTransfer: { files } }: DragEvent): void =>
    void (files.length > 0 && onFiles([...files]));

/** Shows where to drop, and opens a file chooser. The view around it takes the drop, wherever it lands. */
export function DropZone({ hint, onFiles }: { hint: string; onFiles(files: File[]): void }): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <label
      className={`drop${isOver ? ' over' : ''}`}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={() => setOver(false)}
    >
      <input
        type="file"
        multiple
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = '';
        }}
      />
      <strong>
        <Icon name="upload" /> Drop a file, or browse
      </strong>
      <span className="muted">{hint}</span>
    </label>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} closedby="any" onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

/** Calls `action` on Ctrl+Enter, or Command+Enter. */
export function useRunKey(action: () => void): void {
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void =>
      void (key === 'Enter' && (ctrlKey || metaKey) && action());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [action]);
}
