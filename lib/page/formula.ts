const TYPESET = /(^|\s)(katex|MathJax(_CHTML|_SVG)?|mwe-math-element)(\s|$)/;
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function isFormula(element: Element): boolean {
  const { localName } = element;
  if (localName === 'math' || localName === 'mjx-container') return true;
  return TYPESET.test(element.getAttribute('class') ?? '');
}

export function raised(power: string): string {
  if (/^\d+$/.test(power)) return power.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));
  return /^[′″∘°]+$/.test(power) ? power : `^${grouped(power)}`;
}

function grouped(part: string): string {
  const text = part.trim();
  return /^([\d.,]+|\p{L}+)[⁰¹²³⁴-⁹]*$|^.?$|^\([^()]*\)$/u.test(text) ? text : `(${text})`;
}

/** MathML as one would type it: (a + b)/2, x², √x. */
function typed(node: Element): string {
  const parts = [...node.children].map(typed);
  const [first = '', second = '', third = ''] = parts;
  switch (node.localName) {
    case 'annotation':
    case 'annotation-xml':
    case 'mphantom':
      return '';
    case 'mspace':
      return ' ';
    case 'mo':
      return node.textContent.trim().replace(/^[=+−×·±<>≤≥≠≈→⟺⇒∈]$/, ' $& ');
    case 'mfrac':
      return `${grouped(first)}/${grouped(second)}`;
    case 'msqrt':
      return `√${grouped(parts.join(''))}`;
    case 'mroot':
      return `${raised(second)}√${grouped(first)}`;
    case 'msup':
      return first + raised(second.trim());
    case 'msub':
    case 'munder':
      return `${first}_${grouped(second)}`;
    case 'msubsup':
    case 'munderover':
      return `${first}_${grouped(second)}${raised(third.trim())}`;
    case 'mover':
      return /^[¯‾]$/.test(second) ? `${grouped(first)}\u0305` : first + second;
    case 'mtr':
      return parts.join(' ');
    case 'mtable':
      return parts.join('; ');
    default:
      return parts.length > 0
        ? parts.join('')
        : node.textContent.replace(/^[ \n\t]+|[ \n\t]+$/g, '');
  }
}

/** MathJax draws letters with CSS or paths, and leaves only their code points. */
function drawnLetters(formula: Element): string {
  return [...formula.querySelectorAll('mjx-c, [data-c]')]
    .map((letter) => letter.getAttribute('data-c') ?? /mjx-c(\w+)/.exec(letter.className)?.[1])
    .map((code) => parseInt(code ?? '', 16))
    .map((code) => (code <= 0x10ffff ? String.fromCodePoint(code) : ''))
    .join('')
    .normalize('NFKC');
}

/** A typeset formula is on the page two or three times over. This gives it once. */
export function formulaText(formula: Element): string {
  const math = formula.localName === 'math' ? formula : formula.querySelector('math');
  const source = formula.nextElementSibling?.matches('script[type^="math/tex"]')
    ? formula.nextElementSibling.textContent
    : formula.querySelector('img')?.alt;
  const text = math ? typed(math) : source || drawnLetters(formula) || formula.textContent;
  return text
    .replace(/[\u2061-\u2064]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
