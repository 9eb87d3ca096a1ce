import { AlignLeft, KeyRound, Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageText } from '@/lib/core/page/page-text';
import { isInLanguage } from '@/lib/core/text/detect-language';
import { formatNumber, languageName, t } from '@/lib/i18n';
import { useHasModel, useProfile } from '@/lib/panel/app-state';
import { useHelp } from '@/lib/panel/reading/use-help';
import { Explanation } from '../teacher/explained';
import { NeedsModel } from '../teacher/needs-model';
import { Notice } from '../ui/notice';
import { HelpPart } from './help-part';
import { KeyWords } from './key-words';
import { Onward } from './onward';
import { Passage } from './passage';

function FromParts({ isSo }: { isSo: boolean }): ReactNode {
  return isSo && <p className="text-xs text-muted">{t('reading.fromParts')}</p>;
}

/** The three kinds of help with one text. `children` come between them and the way on. */
export function TextHelp({ page, children }: { page: PageText; children: ReactNode }): ReactNode {
  const hasModel = useHasModel();
  const { language } = useProfile();
  const helper = useHelp(page);
  if (!helper) return null;
  const { gist, simpler, words } = helper.help;
  const link = { title: page.title, url: page.url };
  const share = (simpler?.until ?? 0) / page.text.length;
  const percent = formatNumber(Math.min(0.99, Math.max(0.01, share)), { style: 'percent' });
  return (
    <>
      <div key={helper.textId} className="flex flex-col gap-2">
        {hasModel ? <p className="text-xs text-muted">{t('reading.sends')}</p> : <NeedsModel />}
        {isInLanguage(page.text.slice(0, 600), language) === 'no' && (
          <Notice>{t('reading.otherLanguage', { language: languageName(language) })}</Notice>
        )}
        <HelpPart kind="gist" icon={Lightbulb} helper={helper}>
          {gist && (
            <>
              <Passage paragraphs={[gist.text]} page={link} />
              <details>
                <summary className="text-xs text-muted">{t('reading.translation')}</summary>
                <Explanation>{gist.translation}</Explanation>
              </details>
              <FromParts isSo={gist.fromParts} />
            </>
          )}
        </HelpPart>
        <HelpPart kind="words" icon={KeyRound} helper={helper}>
          {words && (
            <>
              <KeyWords entries={words.entries} />
              <FromParts isSo={words.fromParts} />
            </>
          )}
        </HelpPart>
        <HelpPart kind="simpler" icon={AlignLeft} helper={helper} goesOn={share < 1}>
          {simpler && (
            <>
              <Passage paragraphs={simpler.paragraphs} page={link} />
              {share < 1 && (
                <p className="text-xs text-muted">{t('reading.simpler.soFar', { percent })}</p>
              )}
            </>
          )}
        </HelpPart>
      </div>
      {children}
      <Onward page={page} link={link} words={words?.entries ?? []} />
    </>
  );
}
