import type { MouseEvent } from 'react';

/** Deleting moves the rows, so the second click of a double click lands on another button. */
export function firstClickOnly(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail <= 1) act();
  };
}
