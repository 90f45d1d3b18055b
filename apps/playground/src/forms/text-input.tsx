import { type InputHTMLAttributes, type ReactNode, useState } from 'react';

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  text: string;
  onCommit(text: string): void;
}

/** Reports its text on Enter and on leaving, so that nothing is computed from half a number. Escape undoes the typing. */
export function TextInput({ text, onCommit, ...attributes }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && draft !== text) onCommit(draft.trim());
    setDraft(undefined);
  };
  return (
    <input
      type="text"
      spellCheck={false}
      autoComplete="off"
      {...attributes}
      value={draft ?? text}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setDraft(undefined))}
    />
  );
}
