import type { SpanishChecker } from '@/lib/checker/spanish-checker';
import type { Tutor } from '@/lib/core/ports/tutor';
import { withoutPraise } from '@/lib/core/reply/check-reply';
import { overlaps } from '@/lib/core/reply/place-corrections';
import { isInLanguage } from '@/lib/core/text/detect-language';

/** Adds the Spanish checker's certain findings wherever a model's tutor missed them. */
export function withChecker(tutor: Tutor, loadChecker: () => Promise<SpanishChecker>): Tutor {
  return {
    ...tutor,
    async respond(lesson, message, onReply) {
      if (lesson.language.code !== 'es' || isInLanguage(message.text, 'es') === 'no') {
        return tutor.respond(lesson, message, onReply);
      }
      // The checker loads while the model thinks. Until it has spoken, a retry may yet be due.
      let mayStream = lesson.style === 'talk';
      const answering = tutor.respond(lesson, message, (text) => mayStream && onReply(text));
      const checking = loadChecker().then(
        (checker) => {
          const options = { spoken: message.spoken, variety: lesson.profile.variety };
          const certain = checker
            .check(message.text, options)
            .findings.filter((each) => each.certain);
          mayStream ||= certain.length === 0;
          return certain;
        },
        () => {
          mayStream = true;
          return [];
        },
      );
      const [turn, findings] = await Promise.all([answering, checking]);
      const missed = findings.filter((found) => !turn.corrections.some((c) => overlaps(c, found)));
      if (missed.length === 0 || turn.isQuestion || turn.outcome === 'safe-line') return turn;
      return {
        ...turn,
        corrections: [...turn.corrections, ...missed].toSorted((a, b) => a.start - b.start),
        shouldRetry: true,
        reply: withoutPraise(turn.reply, 'es') || turn.reply,
        // With no corrections of its own, the model was remarking on a sentence it thought right.
        feedback: turn.corrections.length > 0 ? turn.feedback : null,
        conceptsUsedCorrectly: turn.conceptsUsedCorrectly.filter(
          (use) =>
            !missed.some(
              (found) => found.concept === use.concept || use.evidence.includes(found.original),
            ),
        ),
      };
    },
  };
}
