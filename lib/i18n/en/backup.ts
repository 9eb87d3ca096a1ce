export const backup = {
  'backup.title': 'Your data',
  'backup.save': 'Back up everything',
  'backup.saveHelp':
    'Your data is kept only in this browser, and goes if Aparte is removed. A backup is one file with every profile and your settings, but no API key.',
  'backup.saved': 'Saved to your downloads as {name}.',
  'backup.savedTooLarge':
    'The backup was saved, but it is past the {megabytes} MB that this version can restore. Export each profile’s history as well.',
  'backup.open': 'Restore from a file',
  'backup.openHelp':
    'Choose an Aparte backup of up to {megabytes} MB. You see what it adds before anything changes.',

  'backup.preview.title': 'Restore this backup?',
  'backup.preview.restore': 'Restore',
  'backup.preview.restoring': 'Restoring',
  'backup.preview.made': 'Made on {date}.',
  'backup.preview.new': 'new profile',
  'backup.preview.newWithLanguage': '{language}, new profile',
  'backup.preview.merged': 'merged with the one here',
  'backup.preview.mergedWithLanguage': '{language}, merged with the one here',
  'backup.preview.added': 'Adds {items}.',
  'backup.preview.updated': 'Updates {items}.',
  'backup.preview.unchanged': 'Already here: {items}.',
  'backup.items.corrections': '{count, plural, one {# correction} other {# corrections}}',
  'backup.items.conversations': '{count, plural, one {# conversation} other {# conversations}}',
  'backup.items.words': '{count, plural, one {# saved word} other {# saved words}}',
  'backup.items.scenes': '{count, plural, one {# own scene} other {# own scenes}}',
  'backup.items.profiles': '{count, plural, one {# profile} other {# profiles}}',
  'backup.items.messages': '{count, plural, one {# message} other {# messages}}',
  'backup.items.notes':
    '{count, plural, one {# memory and review note} other {# memory and review notes}}',
  'backup.preview.damaged':
    'This backup is damaged in places: {items}. That is set aside, and the rest can be restored.',
  'backup.preview.nothingToAdd': 'There is nothing to add.',
  'backup.preview.emptyProfile': 'It holds nothing yet.',
  'backup.preview.staysForgotten':
    'What you asked Aparte to forget, or have since corrected, stays forgotten.',
  'backup.preview.forgetsMore':
    'Notes that were erased before this backup was made are erased here too.',
  'backup.preview.nothingLost': 'Nothing here is deleted or doubled.',
  'backup.preview.nothingElseLost': 'Nothing else here is deleted or doubled.',
  'backup.preview.settings': 'Its settings replace yours.',
  'backup.preview.settingsKeepModel':
    'Its settings replace yours, but the model connected here stays.',
  'backup.preview.settingsAndModels':
    'Its settings replace yours, and your lessons will go to {models}.',
  'backup.preview.serverModel': '{model} at {host}',
  'backup.preview.builtInModel': 'Chrome’s built-in model',

  'backup.report.restored': 'Your backup is restored.',
  'backup.report.nothingAdded': 'The backup had nothing to add.',
  'backup.report.staysForgotten': 'What you asked Aparte to forget stays forgotten.',
  'backup.report.erased': 'Notes that were erased before it was made are now erased here too.',
  'backup.report.damaged': 'What was damaged in it is set aside.',
  'backup.report.settings': 'Its settings were applied.',
  'backup.report.noKey': 'The API key was not included.',
  'backup.report.needsKey':
    'The API key was not included: if this browser does not have it yet, connect your model again.',
  'backup.report.checkConnection': 'Check the connection',

  'backup.setAside.unread':
    '{count, plural, one {Aparte could not read # part of its saved data.} other {Aparte could not read # parts of its saved data.}}',
  'backup.setAside.newer':
    '{count, plural, one {Aparte could not read # part of its saved data, written by a newer version.} other {Aparte could not read # parts of its saved data, written by a newer version.}}',
  'backup.setAside.affected': 'Affected: {items}. The rest is still here.',
  'backup.setAside.part':
    '{kind, select, corrections {some of your corrections} words {some of your saved words} profiles {the list of profiles} list {the list of conversations} messages {all or part of a conversation} scenes {some of your own scenes or goals} notes {some memory and review notes} settings {your settings} keys {your API keys} draft {an unsent message} other {Aparte’s own working notes}}',
  'backup.setAside.detail':
    '{kind, select, corrections {a detail in your corrections} words {a detail in your saved words} profiles {a detail of a profile} list {a detail in the list of conversations} messages {a detail of a conversation} scenes {a detail of a scene or goal} notes {a detail in memory and review} settings {a setting} keys {an API key} draft {an unsent message} other {Aparte’s own working notes}}',
  'backup.setAside.help':
    'What it could not read is set aside, not erased. If something is missing, restore a backup in Settings.',
  'backup.setAside.export': 'Export unreadable data',

  // The other {kind} of file is an export of corrections.
  'backup.file.foreign':
    '{kind, select, backup {This is not an Aparte backup.} other {This is not an Aparte export of corrections.}} Choose the .json file that Aparte saved.',
  'backup.file.newer':
    '{kind, select, backup {This backup was made by a newer version of Aparte.} other {This export of corrections was made by a newer version of Aparte.}} Update Aparte first.',
  'backup.file.cutShort':
    '{kind, select, backup {This backup is cut short or damaged.} other {This export of corrections is cut short or damaged.}} Copy it again, or choose another.',
  'backup.file.otherEncoding':
    '{kind, select, backup {This backup was saved in another text encoding.} other {This export of corrections was saved in another text encoding.}} Save it as UTF-8.',
  'backup.file.tooLarge': 'This file is too large: Aparte reads files of up to {megabytes} MB.',
  'backup.file.unreadable': 'Chrome could not read this file. Choose it again.',
  'backup.file.empty': 'This file is empty. Choose another copy.',
  'backup.file.isExport':
    'This is an export of corrections, not a backup. Import it on the History tab.',
  'backup.file.unknownLanguage':
    'This backup has a profile for {language}, which this version does not teach. Update Aparte first.',
  'backup.file.nothingChanged': 'Nothing was changed.',
  'backup.damaged.field': 'This backup is damaged: “{field}” cannot be read.',
  'backup.damaged.profiles': 'This backup is damaged: the list of profiles cannot be read.',
  'backup.damaged.id': 'This backup is damaged: the id of “{profile}” cannot be read.',
  'backup.damaged.chooseAnother': 'Choose another copy.',
} as const;
