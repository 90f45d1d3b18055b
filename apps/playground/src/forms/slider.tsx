import { type ReactNode, useId } from 'react';
import { TextInput } from './text-input.js';

export interface SliderRange {
  label: string;
  help: string;
  min: number;
  max: number;
  step: number;
}

interface Props<Key extends string> {
  ranges: Partial<Record<Key, SliderRange>>;
  values: Record<Key, number>;
  onChange(values: Record<Key, number>): void;
}

/** The range is only the slider's reach: any number can be typed, and the package says if it will not do. */
function Slider({
  label,
  help,
  value,
  onChange,
  ...range
}: SliderRange & { value: number; onChange(value: number): void }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <div className="field-head">
        <label htmlFor={id}>{label}</label>
      </div>
      <div className="field-control">
        <TextInput
          id={id}
          aria-describedby={`${id}-help`}
          text={String(value)}
          onCommit={(text) => text !== '' && Number.isFinite(Number(text)) && onChange(Number(text))}
        />
      </div>
      <input
        type="range"
        aria-label={`${label}: slider`}
        {...range}
        value={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <div className="help" id={`${id}-help`}>
        <p>{help}</p>
      </div>
    </div>
  );
}

export function Sliders<Key extends string>({ ranges, values, onChange }: Props<Key>): ReactNode {
  return (
    <div className="form">
      {(Object.entries(ranges) as [Key, SliderRange][]).map(([key, range]) => (
        <Slider key={key} {...range} value={values[key]} onChange={(value) => onChange({ ...values, [key]: value })} />
      ))}
    </div>
  );
}
