import { messageOf } from '@afml/core';
import { Component, type ReactNode } from 'react';
import { update } from '../state/store.js';
import { Notice } from '../ui/notice.js';

/** Keeps a fault in one view from blanking the page. A result saved by another version is the likely cause. */
export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    const recover = (): void => {
      update({ finished: undefined });
      this.setState({ fault: undefined });
    };
    return (
      <div className="results">
        <Notice tone="error" action={<button onClick={recover}>Clear the last result and try again</button>}>
          This view could not be drawn: {this.state.fault}. Your settings and trials are safe.
        </Notice>
      </div>
    );
  }
}
