import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

const highlighting = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--bad)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

/** Tab is left to move the focus, so that the keyboard is never trapped. Ctrl+] and Ctrl+[ indent. */
export function Editor({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    view.current = new EditorView({
      parent: parent.current as Element,
      doc: text,
      extensions: [
        keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
        ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), EditorView.lineWrapping],
        ...[javascript({ typescript: true }), syntaxHighlighting(highlighting)],
        EditorView.contentAttributes.of({ 'aria-label': 'Plugin code' }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  // Text from outside goes in as an edit, which Ctrl+Z undoes.
  useEffect(() => {
    const { doc } = (view.current as EditorView).state;
    if (doc.toString() !== text) view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
  }, [text]);

  return <div ref={parent} className="editor" />;
}
