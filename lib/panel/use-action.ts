import { useState } from 'react';
import { toFailure, type Failure } from '@/lib/core/errors';

export interface Action {
  busy: boolean;
  failure: Failure | null;
  /** Calls `work` at once, so a click's gesture still holds. Resolves to whether it succeeded. */
  run(work: () => Promise<unknown>): Promise<boolean>;
}

/** The waiting and the failing of something that the learner asked for. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ busy: false, failure: null });
  async function run(work: () => Promise<unknown>): Promise<boolean> {
    setState({ busy: true, failure: null });
    try {
      await work();
      setState({ busy: false, failure: null });
      return true;
    } catch (error) {
      setState({ busy: false, failure: toFailure(error) });
      return false;
    }
  }
  return { ...state, run };
}
