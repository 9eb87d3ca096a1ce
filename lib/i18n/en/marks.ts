export const marks = {
  'marks.title': 'Mark my words',
  'marks.searching': 'Looking for your words…',
  'marks.count':
    '{count, plural, =0 {None of your words is on this page yet.} one {# word is marked.} other {# words are marked.}}',
  'marks.howTo': 'Click any word for its meaning, or press Alt+Shift+M on the page.',
  'marks.sends': 'Only then does a new word go to your model, with its sentence.',
  'marks.legend': 'What the marks mean',
  'marks.legend.learning': 'learning',
  'marks.legend.due': 'due',
  'marks.legend.used': 'used',
  'marks.legend.mistake': 'once wrong',
  'marks.keep': 'Keep on for {host}',
  'marks.keep.hint': 'A page can see which of its words are marked.',
  'marks.keep.refused':
    'Chrome did not give Aparte this site, so marking stays on only for this page.',
  'marks.keep.sites': 'Sites where your words are always marked',
  'marks.keep.stop': 'Stop marking on {host}',

  // On the page
  'marks.learning': 'You are learning this word.',
  'marks.due': 'Due for review.',
  'marks.used': 'You have used it in a conversation.',
  'marks.mistake': 'You once got this word wrong.',
  'marks.youWrote': 'You wrote {original} for {corrected}.',
  'marks.youLeftOut': 'You left out {corrected}.',
  'marks.ask': 'This word is due. Do you remember what it means?',
  'marks.show': 'Show the meaning',
  'marks.meaningHere': 'Something else here? Look it up',
  'marks.knew': 'I knew it',
  'marks.forgot': 'I didn’t',
  'marks.reviewed':
    '{days, plural, =0 {Counted as its review.} =1 {Counted as its review. Due again tomorrow.} other {Counted as its review. Due again in # days.}}',
  'marks.needsModel': 'Its meaning needs a model. You can save it, and add one under Your words.',
  'marks.unreachable': 'Aparte did not answer. It may help to reload the page.',
  'marks.keys': 'Left and right: any word. Up and down: your words. Enter: its card. Esc: leave.',
} as const;
