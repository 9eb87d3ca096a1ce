import { expect, it } from 'vitest';
import { readWordList } from './word-list';

/** What it is, the profile's two languages, the text, and each `word=meaning` that it should give. */
const SHAPES: [string, string, string, string][] = [
  ['Reverso’s favourites', 'fr en', `Source language,Target language,Search text,Translation text,Source text,Target text,Tags / Comments
fr,en,brouette,wheelbarrow,Il pousse une <em>brouette</em> pleine.,He is pushing a full <em>wheelbarrow</em>.,
en,fr,rake,râteau,Pass me the <em>rake</em> please.,Passe-moi le <em>râteau</em> s'il te plaît.,garden
fr,en,arroser,to water,Il faut <em>arroser</em> les tomates.,The tomatoes need watering.,
it,en,vanga,spade,Prendi la vanga grande.,Take the big spade.,`, 'brouette=wheelbarrow|râteau=rake|arroser=to water'],
  ['Learning with Texts', 'de en', `Zaun\tfence\tDer {Zaun} ist frisch gestrichen.\t\t1\tGerman\t101\t
mähen\tto mow\tWir {mähen} am Samstag den Rasen.\t\t3\tGerman\t102\tverb
seto\thedge\tEl {seto} está muy alto.\t\t1\tSpanish\t103\t
Schuppen\tshed\tDas Rad steht im {Schuppen}.\t\t99\tGerman\t104\t`, 'Zaun=fence|mähen=to mow|Schuppen=shed'],
  ['Skritter', 'zh en', `学习\t學習\txue2xi2\tto study\n朋友\t朋友\tpeng2you5\tfriend\n电脑\t電腦\tdian4nao3\tcomputer`, '学习=to study|朋友=friend|电脑=computer'],
  ['Pleco with both scripts', 'zh en', `//HSK 2\n电脑[電腦]\tdiànnǎo\tnoun computer\n便宜[便宜]\tpiányi\tcheap\n鸡蛋[雞蛋]\tjīdàn\tegg`, '电脑=noun computer|便宜=cheap|鸡蛋=egg'],
  ['a Japanese textbook’s list', 'ja en', `Kanji,Kana,Romaji,English,Lesson\n学校,がっこう,gakkou,school,1\n,テレビ,terebi,television,1\n食べる,たべる,taberu,to eat,2`, '学校=school|テレビ=television|食べる=to eat'],
  ['the same with no headings', 'ja en', `学校\tがっこう\tgakkou\tschool\n猫\tねこ\tneko\tcat\n食べる\tたべる\ttaberu\tto eat\n水\tみず\tmizu\twater`, '学校=school|猫=cat|食べる=to eat|水=water'],
  ['an Anki deck with furigana', 'ja en', `#separator:tab\n#html:true\n1\t勉強[べんきょう]する\tto study\t毎日 勉強[べんきょう]します。\t[sound:a.mp3]\n2\t<ruby>駅<rt>えき</rt></ruby>\tstation\t駅はどこですか。\t[sound:b.mp3]`, '勉強する=to study|駅=station'],
  ['a whole Anki collection', 'es en', `#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\n#tags column:5
Basic\tSpanish::Food\tla cebolla\tonion\t
Basic\tGerman::A1\tZwiebel\tonion\t
Cloze\tSpanish::Food\tPica el {{c1::ajo::garlic}} y el {{c2::perejil::parsley}}.\t\t
Basic\tDefault\tel puerro\tleek\tveg`, 'la cebolla=onion|ajo=garlic|perejil=parsley|el puerro=leek'],
  ['cards with English in front', 'es en', `Front,Back\nthe window,la ventana\nto sweep,barrer\nceiling,el techo\nwardrobe,el armario`, 'la ventana=the window|barrer=to sweep|el techo=ceiling|el armario=wardrobe'],
  ['English first, with no articles', 'it en', `window\tfinestra\nchair\tsedia\nkitchen\tcucina\nspoon\tcucchiaio`, 'finestra=window|sedia=chair|cucina=kitchen|cucchiaio=spoon'],
  ['dict.cc', 'de en', `Gießkanne {f}\twatering can\tnoun\t[hort.]\njäten\tto weed\tverb\t\nBeet {n}\tbed [garden]\tnoun\t[hort.]`, 'Gießkanne=watering can|jäten=to weed|Beet=bed [garden]'],
  ['a chatbot’s whole answer', 'es en', `Sure! Here are some useful words for the airport, with examples:

### Check-in
1. **el equipaje** (m.) – luggage
   - *Example:* Mi equipaje pesa mucho.
2. **facturar** – to check in
   - *Example:* Quiero facturar esta maleta.

**On board**
3. **el pasillo**: aisle, corridor
   - *Example:* Prefiero el pasillo.

Let me know if you would like more words, or a short quiz!`, 'el equipaje=luggage|facturar=to check in|el pasillo=aisle, corridor'],
  ['a chatbot’s table among remarks', 'ko en', `Here is your list, as requested.

| # | Korean | Romanization | Meaning |
|---|:--|:--|:--|
| 1 | **사과** | sagwa | apple |
| 2 | **학교** | hakgyo | school |

Good luck!`, '사과=apple|학교=school'],
  ['Obsidian’s flashcards', 'fr en', `---\ntags: flashcards\n---\n# Cuisine\n#flashcards/french\nla louche::ladle\nle fouet:::whisk\nla passoire::colander, sieve`, 'la louche=ladle|le fouet=whisk|la passoire=colander, sieve'],
  ['a web page’s cards, copied', 'es en', `la toalla\ntowel\n\nel jabón\nsoap\n\nducharse\nto shower\n\nel peine\ncomb`, 'la toalla=towel|el jabón=soap|ducharse=to shower|el peine=comb'],
  ['the same with no blank lines', 'ru en', `стол\ntable\nстул\nchair\nокно\nwindow`, 'стол=table|стул=chair|окно=window'],
  ['Quizlet with a dash and semicolons', 'fr en', `le quai - platform;la gare - station, terminus;composter - to stamp; to validate;le billet - ticket;`, 'le quai=platform|la gare=station, terminus|composter=to stamp; to validate|le billet=ticket'],
  ['Quizlet with commas and new lines', 'de en', `der Zug,the train\nder Schalter,the counter, the switch\nabfahren,to leave, to depart\ndas Gleis,the track`, 'der Zug=the train|der Schalter=the counter, the switch|abfahren=to leave, to depart|das Gleis=the track'],
  ['Kindle’s lookups, through a converter', 'en es', `word,stem,usage,book_title,authors,timestamp,definition
glimpsed,glimpse,She glimpsed the sea at last.,The Coast,A. Writer,1700000000,vislumbrar
ladders,ladder,Two ladders stood by the wall.,The Coast,A. Writer,1700000500,escalera de mano`, 'glimpse=vislumbrar|ladder=escalera de mano'],
  ['Readlang', 'es en', `ladrillos;bricks;La casa es de <b>ladrillos</b> rojos.\ntejado;roof;Hay un gato en el <b>tejado</b>.\nsótano;basement;Bajamos al <b>sótano</b> sin luz.`, 'ladrillos=bricks|tejado=roof|sótano=basement'],
  ['a German’s spreadsheet', 'en de', `Vokabeln Unit 3;;;\n;;;\nNr.;Deutsch;Englisch;Beispielsatz\n1;die Leiter;ladder;Hold the ladder, please.\n2;der Eimer;bucket;The bucket is full.`, 'ladder=die Leiter|bucket=der Eimer'],
  ['Notion’s export', 'pt en', `Name,Created,Status,Tags,Translation\na toalha,"March 3, 2025 9:12 PM",Learning,home,towel\no sabão,"March 4, 2025 8:00 AM",Known,home,soap\nvarrer,"March 4, 2025 8:03 AM",Learning,"home, verbs",to sweep`, 'a toalha=towel|o sabão=soap|varrer=to sweep'],
  ['a notebook with sections', 'it en', `Cucina\nla pentola = pot\nil mestolo = ladle\n\nBagno\nlo specchio = mirror\nil sapone = soap\n\nVerbs:\nlavare = to wash`, 'la pentola=pot|il mestolo=ladle|lo specchio=mirror|il sapone=soap|lavare=to wash'],
  ['typed with readings', 'zh en', `你好 (nǐ hǎo) - hello\n谢谢 (xièxie) - thank you\n再见 (zàijiàn) - goodbye`, '你好=hello|谢谢=thank you|再见=goodbye'],
  ['typed with only spaces', 'zh en', `你好 nǐ hǎo hello\n谢谢 xièxie thank you\n再见 zàijiàn goodbye`, '你好=hello|谢谢=thank you|再见=goodbye'],
  ['phrases with a topic', 'es en', `¿Dónde está la estación?\tWhere is the station?\ttravel\nLa cuenta, por favor.\tThe bill, please.\tfood\nNo me encuentro bien.\tI do not feel well.\thealth`, '¿Dónde está la estación?=Where is the station?|La cuenta, por favor.=The bill, please.|No me encuentro bien.=I do not feel well.'],
  ['the names of languages', 'es en', `alemán,German\nfrancés,French\ninglés,English\nruso,Russian`, 'alemán=German|francés=French|inglés=English|ruso=Russian'],
  ['Google Translate used in French', 'ja en', `japonais,anglais,傘,umbrella\nanglais,japonais,rain,雨\nDétecter la langue,anglais,雲,cloud\ncoréen,anglais,눈,snow\njaponais,anglais,風,wind`, '傘=umbrella|雨=rain|雲=cloud|風=wind'],
  ['Memrise', 'sv en', `Level,Swedish,English,Part of Speech,Audio\n1,en hund,a dog,noun,hund.mp3\n1,att springa,to run,verb,springa.mp3`, 'en hund=a dog|att springa=to run'],
  ['a gender before the noun', 'de en', `der\tTisch\tTische\ttable\ndie\tLampe\tLampen\tlamp\ndas\tBuch\tBücher\tbook\nder\tStuhl\tStühle\tchair`, 'Tisch=table|Lampe=lamp|Buch=book|Stuhl=chair'],
];

it.each(SHAPES)('reads %s', (_name, languages, text, expected) => {
  const [learning = '', own = ''] = languages.split(' ');
  const { words, faults } = readWordList(text, { learning, own });
  expect([...words.map(({ lemma, meaning }) => `${lemma}=${meaning}`), ...faults.map(({ text }) => text)].join('|')).toBe(expected);
});
