import type { Task } from '@/lib/core/job';
import { answerTurn } from '../conversation/answer';
import { verifyRecord } from '../corrections/verify';
import {
  rebuildMemory,
  reconcileCorrection,
  reconcileWords,
  rememberConversation,
  rememberTurn,
} from '../memory/jobs';
import type { Ports } from '../ports';

export function perform(ports: Ports, task: Task): Promise<void> {
  switch (task.kind) {
    case 'answer':
      return answerTurn(ports, task);
    case 'verify':
      return verifyRecord(ports, task);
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
  }
}
