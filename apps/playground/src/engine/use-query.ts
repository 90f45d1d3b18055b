import type { AfmlError } from '@afml/core';
import { useEffect, useRef, useState } from 'react';
import type { Input, Method, Output } from './engine.js';
import { type EngineName, engines } from './engines.js';

export interface Query<Data> {
  /** The latest answer. It stays while a newer one is awaited, and when that one fails. */
  data?: Data;
  error?: AfmlError;
  isPending: boolean;
  retry(): void;
}

interface Settled<Data> {
  key?: string;
  data?: Data;
  error?: AfmlError;
}

/**
 * Keeps an engine's answer up to date with its input. One call is in flight at a time, so a dragged slider skips the
 * values that it has already passed. Without an input, nothing is asked.
 */
export function useQuery<Name extends Method>(
  engine: EngineName,
  method: Name,
  input: Input<Name> | undefined,
): Query<Output<Name>> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<Settled<Output<Name>>>({});
  const isInFlight = useRef(false);
  const key = input === undefined ? undefined : JSON.stringify([input, attempt]);
  const isPending = key !== undefined && key !== settled.key;

  useEffect(() => {
    if (!isPending || isInFlight.current) return;
    isInFlight.current = true;
    void engines[engine]
      .call(method, input as Input<Name>)
      .then(
        (data) => ({ data }),
        (error: AfmlError) => ({ error }),
      )
      .then((outcome) => {
        isInFlight.current = false;
        setSettled(({ data }) => ({ key, data, ...outcome }));
      });
  });

  const error = key === settled.key ? settled.error : undefined;
  return { data: settled.data, error, isPending, retry: () => setAttempt(attempt + 1) };
}
