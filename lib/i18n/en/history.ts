export const history = {
  'history.empty': 'No corrections yet',
  'history.emptyHelp':
    'Every correction from your conversations is kept here, to search, dispute and take with you.',
  'history.startTalking': 'Start talking',
  'history.noMatch': 'Nothing matches',
  'history.noMatchHelp': 'Try fewer words, or take a filter off.',
  'history.showEverything': 'Show everything',
  'history.showOlder': 'Show older',
  'history.count': '{count, plural, one {# correction} other {# corrections}}',
  'history.matching': '{matching, number} of {total, number}',
  'history.today': 'Today',
  'history.yesterday': 'Yesterday',

  'history.search': 'Search',
  'history.searchLabel': 'Search corrections',
  'history.filters': 'Filters',
  'history.filtersChosen': 'Filters ({count})',
  'history.filter.any': 'Any',
  'history.filter.type': 'Type',
  'history.filter.verdict': 'Verdict',
  'history.filter.concept': 'Concept',
  'history.filter.from': 'From',
  'history.filter.to': 'To',
  'history.filter.clear': 'Clear search and filters',
  'history.type.grammar': 'Grammar',
  'history.type.vocabulary': 'Vocabulary',
  'history.type.pronunciation': 'Pronunciation',
  'history.type.style_register': 'Style and register',
  'history.verdict.confirmed': 'Verified',
  'history.verdict.ambiguous': 'Both are fine',
  'history.verdict.overturned': 'Overturned',
  'history.verdict.unchecked': 'Not checked',
  'history.verdict.disputed': 'You disagreed',

  'history.thisOne': 'This one: <learnt>{words}</learnt>',
  'history.aboutPage': 'While talking about <bdi>{title}</bdi>',
  'history.openConversation': 'Open conversation',
  'history.noConversation':
    'Its conversation is not in this profile. An import brings only the corrections; a backup brings both.',
  'history.deleted': 'Deleted “<learnt>{words}</learnt>”',
  'history.deletedMore': 'Deleted “<learnt>{words}</learnt>” and {count} more',

  'history.import': 'Import',
  'history.import.added':
    '{count, plural, one {Imported # new correction.} other {Imported # new corrections.}}',
  'history.import.updated': 'Updated {count, number}.',
  'history.import.unchanged': 'Already here: {count, number}.',
  'history.import.isBackup': 'This is a backup of all your profiles. Restore it in Settings.',
  'history.import.otherLanguage':
    'This file has {found} corrections, and this profile is for {expected}. Switch to a profile for {found}, then import it there.',
  'history.import.needsVersion': 'This file needs the number {version} as its “schema_version”.',
  'history.import.notRecord':
    'Correction {position} in this file is not a record. Mend it and try again.',
  'history.import.badField':
    'Correction {position} in this file needs a valid “{field}”. Mend it and try again.',
  'history.import.badTime':
    'Correction {position} in this file needs a valid “{field}”, such as 2026-12-25T09:30:00Z. Mend it and try again.',

  'history.export': 'Export',
  'history.export.title': 'Export corrections',
  'history.export.include': 'Include',
  'history.export.filtered': 'The current filter ({count, number})',
  'history.export.everything': 'Everything ({count, number})',
  'history.export.choose':
    '{count, plural, one {Choose a format for your # correction.} other {Choose a format for your # corrections.}}',
  'history.export.csv': 'CSV',
  'history.export.csv.use': 'A table for Excel or Google Sheets.',
  'history.export.anki': 'Anki',
  'history.export.anki.use': 'Cloze cards of the mistakes that stand. Only for an Anki in English.',
  'history.export.anki.next':
    'In Anki, choose File, then Import. A later export updates the same cards.',
  'history.export.anki.none':
    'None of these can become a card yet. Anki gets only corrections whose fix was verified, or that you agreed with.',
  'history.export.anyAnki': 'Anki in any language',
  'history.export.anyAnki.use':
    'Cards of the mistakes that stand, whatever language your Anki is in.',
  'history.export.anyAnki.next':
    'In Anki, choose File, then Import, and keep a note type with a front and a back. A later export updates the same cards.',
  'history.export.json': 'JSON',
  'history.export.json.use': 'Every detail. Aparte can import it again.',
  'history.export.sheet': 'Printable sheet',
  'history.export.sheet.use': 'Grouped by concept, for a teacher.',
  'history.export.sheet.next': 'Open it to print it, or send it as it is.',
  'history.export.preparing': 'Preparing the file…',
  'history.export.saved':
    '{count, plural, one {Saved # correction as {name}.} other {Saved # corrections as {name}.}}',
  'history.export.leftOut': 'Left out {count, number} withdrawn or unchecked.',
  'history.filter.source': 'Source',
  'history.source.conversation': 'Conversations',
  'history.source.writing': 'My writing',
  'history.writtenOn': 'Written on <bdi>{site}</bdi>',
  'history.writtenHere': 'From your writing',
} as const;
