import type { WritingRules } from '../../core/text/writing-rules';

export const writing: WritingRules = {
  ownLetters: 'åäö',
  negationsBefore: 'en et ei emme ette eivät',
  abbreviations: 'esim ns n klo ks tri vrt',
};
