import { Component, type ReactNode } from 'react';
import { Button } from './button';
import { Notice } from './notice';

/** Keeps one broken screen from blanking the whole page. React offers this only as a class. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <div className="p-4">
        <Notice
          tone="problem"
          actions={
            <Button size="small" onClick={() => location.reload()}>
              Reload
            </Button>
          }
        >
          This screen could not be shown. Nothing that you saved is lost.
        </Notice>
      </div>
    );
  }
}
