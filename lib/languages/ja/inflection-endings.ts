import { lazily, oneOf, splitList } from '@/lib/core/marks/form-tables';
import type { Ending } from '@/lib/core/ports/inflection';

/** What may follow each kind of stem, as `kana>next kind`. With no next kind, the word may end. */
const CHAINS: Record<string, string> = {
  ichidan: 'る れば よう ろ られ>ichidan させ>ichidan >negative >polite て>te た>ta',
  derived: 'る れば >negative >polite て>te た>ta',
  negative: 'な>adjective ないで ないでください なきゃ ず ずに',
  polite:
    'ます ました まして ません ませんでした ましょう ましたら た>adjective たがる たがって>te ながら なさい そう やす>adjective にく>adjective すぎ>derived',
  adjective:
    'い いです かった かったです かったら かったり く くて くな>adjective くありません くありませんでした ければ そう すぎ>derived',
  te: '. い>derived る た ます ました ません な>adjective ください おり おります しまう しまった しまって しまいます しまいました',
  ta: '. ら り',
  suru: 'する すれば しよう しろ せず せずに し>negative し>polite して>te した>ta され>ichidan させ>ichidan',
  kuru: 'くる くれば こよう こ>negative き>polite きて>te きた>ta こられ>ichidan こさせ>ichidan',
};
/** A godan verb's last kana in each row, and its te and ta forms. */
const GODAN = `うわいえお,って,った くかきけこ,いて,いた ぐがぎげご,いで,いだ すさしせそ,して,した つたちてと,って,った
  ぬなにねの,んで,んだ ぶばびべぼ,んで,んだ むまみめも,んで,んだ るらりれろ,って,った`;

type Step = [kana: string, next: string | undefined];
const stepsOf = (chain: string): Step[] =>
  splitList(chain).map((step) => {
    const [kana = '', next] = step.split('>');
    return [kana === '.' ? '' : kana, next];
  });

const tables = lazily(() => ({
  chains: new Map(Object.entries(CHAINS).map(([kind, chain]) => [kind, stepsOf(chain)])),
  godan: splitList(GODAN).map((row) => {
    const [[u = '', a = '', i = '', e = '', o = ''] = '', te = '', ta = ''] = row.split(',');
    const plain = `${u} ${a}>negative ${a}れ>ichidan ${a}せ>ichidan ${i}>polite ${e}ば ${o}う ${te}>te ${ta}>ta`;
    return { listed: u, i, e, steps: stepsOf(plain) };
  }),
}));

/** The furthest that a chain of endings reaches; -1 if none fits. */
function reach(steps: Step[] | string, text: string, at: number): number {
  let end = -1;
  for (const [kana, next] of typeof steps === 'string'
    ? (tables().chains.get(steps) ?? [])
    : steps) {
    if (!text.startsWith(kana, at)) continue;
    end = Math.max(end, next ? reach(next, text, at + kana.length) : at + kana.length);
  }
  return end;
}

const ICHIDAN_STEM = /[いきぎじちにひびみりえけげせぜてでねへべめれ見着寝出居似煮得経来射診観]/;
/** Verbs of their own, which look like the potential of another: 開ける is not "can 開く". */
const isOwnVerb =
  oneOf(`開け 続け 付け 着け 届け 向け 空け 欠け 解け 焼け 抜け 傾け 片付け 立て 建て 育て 入れ 切れ 割れ
  折れ 売れ 取れ 破れ 分れ 進め 止め 込め 沈め 痛め 緩め 並べ 浮かべ 違え 揃え 整え 従え つけ あけ たて`);
/** Where a bare stem is a verb's, and not a noun like 休み. */
const AFTER_BARE_STEM = /^に[行来]/;

export function endingsAt(text: string, at: number): Ending[] {
  const kana = text.charAt(at);
  if (!/[ぁ-ゖ]/.test(kana)) return [];
  const last = text.charAt(at - 1);
  const endings: Ending[] = [];
  const add = (listed: string, end: number): void => {
    if (end > at) endings.push({ end, listed });
  };
  const goesTo = (from: number): number =>
    AFTER_BARE_STEM.test(text.slice(from, from + 2)) ? from : -1;

  // 行った is of 行う only with an object.
  if (/[行い]/.test(last) && kana === 'っ' && text[at - 2] !== 'を')
    add('く', reach(stepsOf('って>te った>ta'), text, at));
  if (ICHIDAN_STEM.test(last)) add('る', reach('ichidan', text, at));
  for (const { listed, i, e, steps } of tables().godan) {
    const isOfIku = listed === 'う' && last === '行' && kana === 'っ' && text[at - 2] !== 'を';
    // These are ichidan or irregular, so いって and すります are not theirs.
    if (isOfIku || (listed === 'る' && /[いすく来見]/.test(last))) continue;
    add(listed, Math.max(reach(steps, text, at), kana === i ? goesTo(at + 1) : -1));
    if (kana === e && !isOwnVerb(last + e)) add(listed, reach('derived', text, at + 1));
  }
  add('い', reach('adjective', text, at));
  add('する', reach('suru', text, at));
  add('くる', reach('kuru', text, at));
  if (kana === 'よ' && text[at + 1] !== 'そ') add('いい', reach('adjective', text, at + 1));
  if (/[さゃざ]/.test(last) && kana === 'い') add('る', reach('polite', text, at + 1));
  return endings;
}
