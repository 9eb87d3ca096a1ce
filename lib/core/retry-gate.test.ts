import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { judgeRetry } from './retry-gate';

/** Each answer to one correction, with the reason that it should get. */
function retries(language: string, original: string, expected: string, spoken = false) {
  return (answers: Record<string, string>) =>
    test.each(Object.entries(answers))(`"%s" for "${expected}" is %s`, (answer, reason) => {
      expect(judgeRetry({ language, original, expected, answer, spoken })).toMatchObject({
        reason,
        passed: reason === 'fixed',
      });
    });
}

describe('the reference cases hold', () => {
  const lines = readFileSync('tests/fixtures/gate-cases.jsonl', 'utf8').trim().split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$answer for $expected: $why', (retry) => {
    expect(judgeRetry(retry).passed).toBe(retry.passed);
  });
});

describe('the phrase must be there as whole words', () => {
  retries(
    'en',
    'I have twenty',
    'I am twenty',
  )({
    'Well, I am twenty now': 'fixed',
    'I am twenty-one': 'different',
    'I am twenty—really': 'fixed',
    '...': 'empty',
  });
  retries(
    'es',
    'Cuestan 3',
    'Cuesta 3',
  )({ 'Cuesta 3,5': 'different', 'Cuesta 30': 'different', 'Cuesta ３.': 'fixed' });
  retries('es', 'Cuestan 3,5', 'Cuesta 3,5')({ 'Cuesta 35': 'different', 'Cuesta 3.5': 'fixed' });
  retries(
    'fr',
    'suis faim',
    'ai faim',
  )({ 'J’ai faim': 'fixed', "J' ai faim": 'fixed', "Je n'ai faim": 'negated' });
  retries('en', 'I sended an e-mail', 'I sent an e-mail')({ 'I sent an email': 'fixed' });
  retries('en', 'I like it alot', 'I like it a lot')({ 'I like it alot': 'mistake-remains' });
  retries(
    'es',
    'Voy por que quiero',
    'Voy porque quiero',
  )({ 'Voy por que quiero': 'mistake-remains' });
});

describe('a negation that touches the phrase fails it', () => {
  retries(
    'es-MX',
    'Yo ser de Lima',
    'Yo soy de Lima',
  )({
    'Yo nunca soy de Lima': 'negated',
    'No, soy de Lima': 'fixed',
    'Soy de Lima, no de Cusco': 'fixed',
    'Soy de Lima no': 'negated',
    'Soy de Lima no?': 'fixed',
  });
  retries('es', 'No tiene yo gato', 'No tengo gato')({ 'No no tengo gato': 'fixed' });
  retries('en', 'She are', 'She is')({ 'She is not': 'negated', "She isn't": 'different' });
  retries(
    'en',
    'likes tea',
    'like tea',
  )({ 'I don’t like tea': 'negated', 'I do like tea': 'fixed' });
  retries('fr', 'Je manges', 'Je mange')({ 'Je mange pas': 'negated', 'Non je mange': 'fixed' });
  retries(
    'de',
    'Ich kommen',
    'Ich komme',
  )({ 'Ich komme nicht': 'negated', 'Ich komme, nicht wahr?': 'fixed' });
  retries('pt', 'Eu gosta de chá', 'Eu gosto de chá')({ 'Nao gosto de chá': 'negated' });
  retries(
    'ru',
    'любит чай',
    'люблю чай',
  )({ 'Я не люблю чай': 'negated', 'Нет, люблю чай': 'fixed' });
  retries(
    'ar',
    'أنا يحب الشاي',
    'أنا أحب الشاي',
  )({ 'لا أحب الشاي': 'negated', 'لا، أحب الشاي': 'fixed' });
  retries('tr', 'Ben öğrenciler', 'Ben öğrenci')({ 'Ben öğrenci değilim': 'negated' });
  retries(
    'zh',
    '喜欢了茶',
    '喜欢茶',
  )({ 我不喜欢茶: 'negated', '不，喜欢茶': 'fixed', 我特别喜欢茶: 'fixed' });
  retries(
    'ja',
    '私を学生',
    '私は学生',
  )({ 私は学生じゃないです: 'negated', 私は学生ではありません: 'negated', 私は学生です: 'fixed' });
  retries('ko', '가다요', '가요')({ '안 가요': 'negated' });
  retries('th', 'ชาชอบ', 'ชอบชา')({ ผมไม่ชอบชา: 'negated', ผมชอบชา: 'fixed' });
});

describe('a subject pronoun may go where the language drops it', () => {
  retries(
    'es',
    'Yo ser de Lima',
    'Yo soy de Lima',
  )({
    'Ahora soy de Lima': 'fixed',
    'Tú soy de Lima': 'different',
    'Yo ser soy de Lima': 'mistake-remains',
  });
  retries('es', 'Mí soy alto', 'Yo soy alto')({ 'Soy alto': 'different' });
  retries('es', 'Los gato come', 'El gato come')({ 'gato come': 'different' });
  retries('es', 'Ella y yo va', 'Ella y yo vamos')({ 'y yo vamos': 'different' });
  retries('it', 'Io ho stanco', 'Io sono stanco')({ 'Sono stanco': 'fixed' });
  retries('tr', 'Ben okul gidiyorum', 'Ben okula gidiyorum')({ 'Okula gidiyorum': 'fixed' });
  retries('ja', '私は学校を行く', '私は学校に行く')({ 学校に行く: 'fixed' });
  retries('zh', '我的二个哥哥', '我的两个哥哥')({ 的两个哥哥: 'different' });
  retries('fr', 'Je es là', 'Je suis là')({ 'Suis là': 'different' });
  retries('en', 'I is here', 'I am here')({ 'Am here': 'different' });
});

describe('the mistake may not stay at the place of the fix', () => {
  retries(
    'es',
    'Yo me gusta el té',
    'Me gusta el té',
  )({
    'Yo me gusta el té': 'mistake-remains',
    'Pues yo me gusta el te': 'mistake-remains',
    'A mí me gusta el té': 'fixed',
  });
  retries(
    'es',
    'Yo gusta el té',
    'Me gusta el té',
  )({
    'Yo me gusta el té': 'mistake-remains',
    'Yo gusta el té. Me gusta el té': 'mistake-remains',
  });
  retries('es', 'Voy a casa a', 'Voy a casa')({ 'Voy a casa. A las tres vuelvo.': 'fixed' });
  retries('es', 'muy muy bueno', 'muy bien')({ 'muy muy bien': 'mistake-remains' });
  retries('es', 'es', 'está')({ 'Lima está en Perú y es bonita': 'fixed' });
  retries('en', 'The life is good', 'Life is good')({ 'the life is good': 'mistake-remains' });
  retries('zh', '我很高兴了', '我很高兴')({ '我很高兴了。': 'mistake-remains' });
});

describe('ways of writing that never matter', () => {
  retries(
    'ja',
    'パンが食べる',
    'パンを食べる',
  )({ ﾊﾟﾝを食べる: 'fixed', ハンを食べる: 'different' });
  retries(
    'fa',
    'من می‌رود',
    'من می‌روم',
  )({ 'من میروم': 'fixed', 'من می روم': 'fixed', 'من مي‌روم': 'fixed' });
  retries('he', 'אני הולכים', 'אֲנִי הוֹלֵךְ')({ 'אני הולך': 'fixed' });
  retries('ar', 'عندي ٣ كتاب', 'عندي ٣ كتب')({ 'عنـدي 3 كتب': 'fixed' });
  retries('ru', 'Это мой кни́га', 'Это моя́ кни́га')({ 'это моя книга': 'fixed' });
  retries('ko', '학교를 가고 싶어요', '학교에 가고 싶어요')({ '학교에 가고싶어요': 'fixed' });
  retries('ko', '학교에가요', '학교에 가요')({ 학교에가요: 'mistake-remains' });
  retries(
    'en',
    'Its "fine"',
    'It\'s "fine"',
  )({ 'It´s «fine»': 'fixed', 'Ｉｔ＇ｓ ｆｉｎｅ': 'fixed' });
});

describe('case and punctuation matter only as the whole fix, and only there', () => {
  retries(
    'en',
    'Today i am in Paris',
    'Today I am in Paris',
  )({ 'today I am in paris': 'fixed', 'Today i am in Paris': 'case' });
  retries(
    'es',
    'Voy el Miércoles',
    'Voy el miércoles',
  )({ 'voy el miercoles': 'fixed', 'Voy el Miercoles': 'case' });
  retries(
    'es',
    'Tú vienes hoy?',
    '¿Tú vienes hoy?',
  )({ '¿vienes hoy': 'fixed', 'Tú vienes hoy?': 'punctuation' });
  retries(
    'de',
    'Ich weiß dass es geht.',
    'Ich weiß, dass es geht.',
  )({ 'ich weiß , dass es geht': 'fixed', 'Ich weiß dass es geht.': 'punctuation' });
  retries(
    'en',
    'I think, that it works',
    'I think that it works',
  )({
    'I think, that it works': 'punctuation',
    'I think; that it works': 'punctuation',
    'i think that it works!': 'fixed',
  });
  retries(
    'fr',
    'Est ce vrai ?',
    'Est-ce vrai ?',
  )({ 'Est ce vrai ?': 'punctuation', 'est‑ce vrai': 'fixed' });
  retries('fr', 'Est-ce vraie ?', 'Est-ce vrai ?')({ 'est ce vrai': 'fixed' });
  retries(
    'tr',
    'Işık açıklar',
    'Işık açık',
  )({ 'ışık açık': 'fixed', 'IŞIK AÇIK': 'fixed', 'işık açık': 'different' });
  retries('el', 'Η δρόμος', 'Ο δρόμος')({ 'Ο ΔΡΟΜΟΣ': 'fixed', 'ο δρόμοσ': 'fixed' });
  retries('de', 'der groß Hund', 'der große Hund')({ 'DER GROSSE HUND': 'fixed' });
});

describe('accents matter where the fix was, and other letters everywhere', () => {
  retries(
    'es',
    'Ayer como aquí',
    'Ayer comí aquí',
  )({ 'Ayer comi aquí': 'accent', 'Ayer comì aquí': 'accent', 'Ayer comí aqui': 'fixed' });
  retries('es', 'Ayer yo habló', 'Ahora yo hablo')({ 'Ahora yo habló': 'accent' });
  retries('es', 'un rápido muy tren', 'un tren muy rápido')({ 'un tren muy rapido': 'fixed' });
  retries('ru', 'Мой дом большая', 'Мой дом большой')({ 'Мои дом большой': 'different' });
  retries('sv', 'Jag är har', 'Jag är här')({ 'Jag ar här': 'different' });
  retries('vi', 'Tôi là ăn cơm', 'Tôi ăn cơm')({ 'Tôi an cơm': 'different' });
  retries('hi', 'वह काम करता हैं', 'वह काम करता है')({ 'वह कम करता है': 'different' });
});

describe('a transcript is not held to how it was written down', () => {
  retries(
    'es',
    'Donde esta el baño',
    '¿Dónde está el baño?',
    true,
  )({ 'donde esta el baño': 'fixed', 'donde es el baño': 'different' });
  retries('de', 'ein auto', 'ein Auto', true)({ 'ein auto': 'fixed' });
  retries('en', 'Its cold', "It's cold", true)({ 'its cold': 'fixed' });
  retries(
    'es',
    'Yo ser alto',
    'Yo soy alto',
    true,
  )({ 'no soy alto': 'negated', 'yo ser alto': 'mistake-remains' });
});
