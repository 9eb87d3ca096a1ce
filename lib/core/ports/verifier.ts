import type { SecondOpinion } from '../correction';
import type { Usage } from '../usage';
import type { OpinionRequest, VerificationRequest, VerifierFinding } from '../verification';

export interface Verifier {
  /** Which model would answer now; part of the cache's key. */
  modelName(language: string): Promise<string>;
  verify(request: VerificationRequest): Promise<{ finding: VerifierFinding; usage: Usage }>;
  secondOpinion(request: OpinionRequest): Promise<{ opinion: SecondOpinion; usage: Usage }>;
}
