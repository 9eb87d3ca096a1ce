import { AparteError, toStoredFailure } from '@/lib/core/errors';
import type { Task } from '@/lib/core/job';
import { coded } from '@/lib/i18n/english';
import { answerTurn, failTurn } from '../conversation/answer';
import { checkMessage } from '../conversation/check-message';
import { failCheck, verifyMessage } from '../corrections/verify';
import {
  rebuildMemory,
  reconcileCorrection,
  reconcileWords,
  rememberConversation,
  rememberTurn,
} from '../memory/jobs';
import type { Ports } from '../ports';
import { repair } from '../repair/repair';

export function perform(ports: Ports, task: Task): Promise<void> {
  switch (task.kind) {
    case 'answer':
      return answerTurn(ports, task);
    case 'check-message':
      return checkMessage(ports, task);
    case 'verify':
    case 'recheck':
      return verifyMessage(ports, task);
    case 'remember-turn':
      return rememberTurn(ports, task);
    case 'remember-conversation':
      return rememberConversation(ports, task);
    case 'reconcile-correction':
      return reconcileCorrection(ports, task);
    case 'reconcile-words':
      return reconcileWords(ports, task);
    case 'rebuild-memory':
      return rebuildMemory(ports, task);
    case 'repair':
      return repair(ports, task);
  }
}

/**
 * In place of a task that has failed too often. An answer or a check is handed to the learner, who
 * can try it again. Nobody would ask again for an update to memory, so that is only ever performed.
 */
export function giveUp(ports: Ports, task: Task): Promise<void> {
  const failure = toStoredFailure(new AparteError('unavailable', coded('errors.gaveUp')));
  if (task.kind === 'answer') return failTurn(ports, task, failure);
  if (task.kind === 'check-message') return Promise.resolve();
  const isCheck = task.kind === 'verify' || task.kind === 'recheck';
  return isCheck ? failCheck(ports, task, failure) : perform(ports, task);
}
