import type { Inflection } from '../ports/inflection';
import type { Lexicon } from '../ports/lexicon';

export interface FormsContext {
  language: string;
  lexicon: Lexicon | null;
  inflection: Inflection | null;
}
