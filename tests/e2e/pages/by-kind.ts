import {
  article,
  BELOW_THE_FOLD,
  IN_STORY,
  LEFTOVERS,
  LONG_STORY,
  PICTURE,
  SENTENCES,
  SPOKEN,
  STORY,
  vtt,
  type PageCase,
} from './case';

const NOTICE =
  '<p>Usamos cookies propias y de terceros para personalizar la publicidad, medir la audiencia y mejorar el servicio. FUERA.</p>';
const FOREIGN = '<iframe src="http://other.test/" style="width:900px;height:600px"></iframe>';
const video = (tracks: string, width = 800) =>
  `<video controls style="width:${width}px">${tracks}</video>`;
const selectIn = (node: string) =>
  `{ const node = ${node}; node.ownerDocument.getSelection().setBaseAndExtent(node.firstChild, 0, node.firstChild, node.firstChild.length); }`;
const shadow = (mode: string, html: string) =>
  `<x-story></x-story><script>window.root = document.querySelector('x-story').attachShadow({ mode: '${mode}' }); root.innerHTML = ${JSON.stringify(html)};</script>`;
const JAPANESE =
  '<p>この町には古い図書館があり、週末になると子どもたちが絵本を読みに集まります。館長は毎朝、入り口の花に水をやってから、窓を全部開けます。</p>';

/** Small pages, each with one way of writing one kind of thing. */
export const BY_KIND: Record<string, PageCase[]> = {
  frames: [
    {
      name: 'nested, and srcdoc',
      html: '<h2>Lección</h2><iframe src="outer.html" width=900 height=600></iframe><iframe style="visibility:hidden" srcdoc="FUERA"></iframe><iframe width=0 height=0 style="border:0" srcdoc="<p>FUERA"></iframe>',
      files: {
        'outer.html': `<nav>FUERA</nav><iframe width=800 height=500 srcdoc="${STORY}<input value=FUERA>"></iframe>`,
      },
      has: IN_STORY,
    },
    {
      name: 'a frameset',
      html: '<frameset cols="20%,80%"><frame src="menu.html"><frame src="text.html"></frameset>',
      files: { 'menu.html': '<nav>FUERA</nav>', 'text.html': STORY },
      has: IN_STORY,
    },
    {
      name: 'an editor in a frame',
      html: article(
        '<iframe srcdoc="<body contenteditable><p>FUERA, un borrador bastante largo y privado.</p>"></iframe>',
      ),
      has: IN_STORY,
    },
    {
      name: 'a selection in a frame',
      html: `<p>FUERA</p><iframe srcdoc="${STORY}"></iframe>`,
      prepare: selectIn("frames[0].document.querySelector('p')"),
      scope: 'selection',
      has: [SENTENCES[0]],
      lacks: ['jubilados'],
    },
    {
      name: 'another site’s frame, by some text',
      html: STORY + FOREIGN,
      doubt: 'frame',
      has: IN_STORY,
    },
    { name: 'another site’s frame, alone', html: FOREIGN, trouble: 'frame' },
    {
      name: 'an advert and a player in an article',
      html: article(
        '<iframe src="http://other.test/" width=300 height=250></iframe><iframe src="http://other.test/" width=640 height=360 allowfullscreen></iframe>',
      ),
      has: IN_STORY,
    },
  ],
  'consent walls': [
    {
      name: 'a fixed bar',
      html: `${STORY}<div style="position:fixed;bottom:0">${NOTICE.repeat(6)}<a href="#">Vale</a></div>`,
      has: IN_STORY,
    },
    {
      name: 'a bar in the flow',
      html: `<div>${NOTICE}<button>Aceptar</button></div><div>${STORY}</div>`,
      has: IN_STORY,
    },
    {
      name: 'in a closed shadow root',
      html: `<div aria-hidden=true>${STORY}</div>${shadow('closed', `<div style="position:fixed;inset:0;background:#fff">${NOTICE.repeat(8)}<button>Aceptar</button></div>`)}`,
      has: IN_STORY,
    },
    {
      name: 'over a page that is locked in place',
      html: `<div style="position:fixed;inset:0" inert>${article('')}</div><dialog open>${NOTICE}</dialog>`,
      has: IN_STORY,
    },
    {
      name: 'in another site’s frame',
      html: `${article('')}<div style="position:fixed;inset:0">${FOREIGN}</div>`,
      has: IN_STORY,
    },
    {
      name: 'with nothing under it',
      html: `<div style="position:fixed;inset:0">${NOTICE.repeat(3)}<button>Aceptar</button></div>`,
      trouble: 'consent',
    },
    {
      name: 'as the page itself',
      html: `<main><h1>Antes de continuar</h1>${NOTICE.replace('FUERA.', '').repeat(3)}<button>Aceptar todo</button></main>`,
      doubt: 'consent',
    },
    {
      name: 'an article about cookies',
      html: article(
        '<p>La ley obliga a pedir consentimiento antes de usar cookies de publicidad, y casi todos <a href="#">aceptan</a> sin leer.</p>',
      ),
      has: ['La ley obliga', ...IN_STORY],
    },
  ],
  products: [
    {
      name: 'facts in a table, over long terms',
      html: `<h1>Mochila de lona</h1><b>$ 48.00</b><table><tr><th>Capacidad<td>22 litros</table><div>${LONG_STORY}</div><div class="related-products"><p>FUERA 12 €</div>`,
      has: ['Mochila de lona', '$ 48.00', 'Capacidad 22 litros'],
    },
  ],
  'light text': [
    {
      name: 'over a video, a pseudo-element and a layer',
      html: `<style>section{position:relative;padding:40px;color:#fff} section>p{position:relative} .a::before{content:'';position:absolute;inset:0;background:linear-gradient(#000,#333)} .fill{position:absolute;inset:0;width:100%;height:100%}</style><section class=a><p>${SENTENCES[0]}</section><section><video class=fill muted loop></video><p>${SENTENCES[1]}</section><section><div class=fill style="background:#124"></div><p>${SENTENCES[2]}</section><section><p>FUERA</section><p style="position:absolute;color:#fff">FUERA</p>`,
      has: IN_STORY,
    },
    {
      name: 'beside a picture, not over it',
      html: article(`<p style="color:#fff"><img src="${PICTURE}" width=200 height=200>FUERA</p>`),
      has: IN_STORY,
    },
  ],
  'fade-ins': [
    {
      name: 'by attribute, inline style and animation',
      html: `<style>[data-aos]{opacity:0} @keyframes in{from{opacity:0}to{opacity:1}} .v{animation:in linear both;animation-timeline:view()} .tip{opacity:0;transition:opacity .2s} div:hover>.tip{opacity:1}</style>${article(`<p style="opacity:0;transition:opacity 1s">FUERA</p>${BELOW_THE_FOLD}<p data-aos=fade-up>Los lunes no hay pescado fresco en ningún puesto.</p><p style="translate:none;opacity:0;visibility:hidden;transform:translate(0,50px)">Los martes viene el <b>afilador</b> con su bicicleta.</p><p class=v>Los jueves se vende miel de la sierra a granel.</p><p style="opacity:0">FUERA</p><p data-aos=fade hidden>FUERA</p><div><p class=tip>FUERA</p></div><div data-aos=fade><p style="opacity:0">FUERA</p></div>`)}`,
      has: ['Los lunes', 'el afilador con', 'Los jueves'],
    },
  ],
  'shadow roots': [
    {
      name: 'a closed root',
      html: shadow('closed', `${STORY}<p hidden>FUERA</p><textarea>FUERA</textarea>`),
      has: IN_STORY,
    },
    {
      name: 'a selection in a closed root',
      html: shadow('closed', STORY),
      prepare: selectIn('root.children[1]'),
      scope: 'selection',
      has: [SENTENCES[1]],
      lacks: ['cocineros', 'floristas'],
    },
    {
      name: 'a selection of slotted text',
      html: `<div><template shadowrootmode=open><h2>FUERA</h2><slot></slot></template>${STORY}</div>`,
      prepare: selectIn("document.querySelector('p')"),
      scope: 'selection',
      has: [SENTENCES[0]],
      lacks: ['jubilados'],
    },
    {
      name: 'a selection across a root',
      html: `<p id=a>Empieza aquí.</p>${shadow('open', STORY)}<p id=b>Termina aquí.</p><p>FUERA</p>`,
      prepare: 'getSelection().setBaseAndExtent(a.firstChild, 0, b.firstChild, 13)',
      scope: 'selection',
      has: ['Empieza', ...IN_STORY, 'Termina'],
    },
  ],
  'drop caps': [
    {
      name: 'before the paragraph, with a mark, and as a picture',
      html: article(
        `<div><div style="float:left;font-size:3em">N</div>\n<p>adie recuerda quién puso el primer puesto de fruta.</p></div><p><b style="float:left">¿Q</b>uién abre la puerta cada mañana tan temprano?</p><p><span style="float:left">A</span> las dos se apagan las luces de la entrada.</p><p><img alt="T" src="${PICTURE}" style="float:left">odos los años hay una fiesta en el patio.</p>`,
      ),
      has: ['Nadie recuerda', '¿Quién abre', 'A las dos', 'Todos los años'],
    },
  ],
  furigana: [
    {
      name: 'stacked by flex, by table and in brackets',
      html: `<style>.f{display:inline-flex;flex-direction:column-reverse} .t{display:inline-table} .t i{display:table-header-group} i,small{font-size:50%}</style>${JAPANESE}<p><span class=f><span>先生</span><i>せんせい</i></span>は<span class=t><span>学校</span><i>がっこう</i></span>で漢字<small>（かんじ）</small>を<ruby>教<rp>(<rt>おし<rp>)</ruby>えます。<b>ゆっくり</b>話します。</p>`,
      has: ['先生は学校で漢字を教えます。ゆっくり話します。'],
    },
  ],
  'linked paragraphs': [
    {
      name: 'a link around the paragraph',
      html: article(
        `<div><a href="/x"><p>El ayuntamiento prometió arreglar el tejado antes del invierno.</p></a></div><div><p><a href="/y">Lea también: FUERA, los diez mejores mercados del país.</a></p></div>${STORY}<div class=related><p><a href="/z">FUERA, otra historia que quizá le interese leer hoy.</a></p></div>`,
      ),
      has: ['prometió arreglar'],
    },
  ],
  icons: [
    {
      name: 'by font, by element and by name',
      html: article(
        `<p><span style="font-family:'Material Symbols Outlined'">schedule</span>Abre temprano, <mat-icon>home</mat-icon>cerca de casa, <span aria-hidden=true>local_parking</span>con aparcamiento <i style="font-family:Lexicon">gratis</i> y <code>sin_colas</code>.\ue88a</p>`,
      ),
      has: ['Abre temprano, cerca de casa, con aparcamiento gratis y sin_colas.'],
      lacks: ['schedule', '\ue88a'],
    },
  ],
  openings: [
    {
      name: 'a standfirst in the page’s banner',
      html: `<header><nav>FUERA</nav><h1>Cien años de mercado</h1><p>El edificio de hierro cumple un siglo con todos sus puestos ocupados y lista de espera</p><p class=byline>FUERA, corresponsal de este diario en la ciudad desde hace años.</p></header><div><div><div class=text>${LONG_STORY}</div></div></div>`,
      has: ['Cien años', 'cumple un siglo'],
    },
    {
      name: 'an ending after an advert',
      html: `<div><div><div class=text>${LONG_STORY}</div></div></div><div class=ad>FUERA</div><div><div><div class=text><p>Al final, el vigilante cierra la verja con dos vueltas de llave.</p></div></div></div><div id=comments><div><div class=text><p>FUERA, qué artículo tan bonito, gracias por escribirlo.</p></div></div></div>`,
      has: ['el vigilante cierra'],
    },
  ],
  sentences: [
    {
      name: 'footnote marks and powers',
      html: article(
        '<p>Se fundó en 1920<sup><a href="#n1">[1]</a></sup> y mide 900 m<sup>2</sup> en total.<sup>3</sup> Ganó el 1<sup>er</sup> premio<a href="#n4" role=doc-noteref>4</a> de la ciudad.</p>',
      ),
      has: ['en 1920 y mide 900 m² en total. Ganó el 1er premio de la ciudad.'],
    },
    {
      name: 'buttons',
      html: article(
        '<p>Allí venden <button>chirimoyas</button> todo el año. <button>FUERA</button></p><p><button>Regatear</button> no está bien visto en los puestos.</p><button>FUERA</button>',
      ),
      has: ['venden chirimoyas todo', 'Regatear no está'],
    },
    {
      name: 'formulas',
      html: article(
        '<p>El área es <span class=katex><span class=katex-mathml style="position:absolute;clip:rect(1px,1px,1px,1px)"><math><semantics><mrow><mi>π</mi><msup><mi>r</mi><mn>2</mn></msup></mrow><annotation>FUERA</annotation></semantics></math></span><span class=katex-html aria-hidden=true>FUERA</span></span> y la media es <math><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></mfrac></math> si <mjx-container><mjx-c class="mjx-c1D465"></mjx-c><mjx-c class="mjx-c3D"></mjx-c><mjx-c class="mjx-c31"></mjx-c></mjx-container> siempre.</p>',
      ),
      has: ['es πr² y la media es (a + b)/2 si x=1 siempre.'],
    },
    {
      name: 'plain text',
      type: 'text/plain',
      html: `CAPÍTULO I\n\n${SENTENCES.join(' ').replace(/(.{40,62}) /g, '$1\n')}\n\nFin.`,
      has: [`CAPÍTULO I\n${SENTENCES.join(' ')}\nFin.`],
    },
    {
      name: 'breaks in prose and in verse',
      html: `<p>${SENTENCES.join(' ').replace(/(.{40,62}) /g, '$1<br>')}</p><p>La luna vino al puerto<br>con su barca de sal,<br>y se quedó dormida.</p>`,
      has: [SENTENCES.join(' '), 'puerto\ncon su barca'],
    },
  ],
  doubts: [
    { name: 'a heading and a line', html: LEFTOVERS, doubt: 'little' },
    {
      name: 'links only',
      html: Array.from(
        { length: 12 },
        (_, n) => `<h3><a href="/${n}">El titular número ${n} de la portada de hoy</a></h3>`,
      ).join(''),
      doubt: 'scraps',
    },
    {
      name: 'a sign-in form',
      html: '<h1>Inicia sesión</h1><p>Para seguir leyendo necesitas una cuenta. Si todavía no la tienes, puedes crearla gratis en menos de un minuto y recibir nuestras novedades.</p><input type=password value=FUERA>',
      doubt: 'locked',
    },
  ],
  videos: [
    {
      name: 'tracks that are off, in two languages',
      html: `${video('<track kind=chapters srclang=es src=no.vtt><track srclang=en src=no.vtt default><track srclang=es-MX src=es.vtt>')}<p>FUERA</p>`,
      files: { 'es.vtt': SPOKEN, 'no.vtt': SPOKEN.replace('Hoy', 'FUERA') },
      scope: 'captions',
      has: ['al volcán por el camino viejo. Hay que llevar agua y un buen'],
      after: "document.querySelector('video').textTracks[2].mode === 'disabled'",
    },
    {
      name: 'a small video in a long article',
      html: article(video('<track src=es.vtt default>', 240) + LONG_STORY),
      files: { 'es.vtt': SPOKEN },
      scope: 'article',
      lacks: ['volcán'],
    },
    {
      name: 'a small video that says more than its page',
      html: `${video('<track src=es.vtt>', 300)}<h1>Subida al volcán, capítulo tres</h1><p>${SENTENCES[0]}</p>`,
      files: { 'es.vtt': SPOKEN },
      scope: 'captions',
    },
    {
      name: 'a large video deep in a long article',
      html: article(LONG_STORY + video('<track src=es.vtt default>')),
      files: { 'es.vtt': SPOKEN },
      scope: 'article',
      lacks: ['volcán'],
    },
    {
      name: 'a track that does not load',
      html: `${video('<track src=gone.vtt>')}<h1>Subida al volcán</h1><p>Una excursión de un día por el camino viejo.</p>`,
      doubt: 'no-captions',
    },
    {
      name: 'rolling captions with sound tags',
      html: video('<track src=es.vtt>'),
      files: {
        'es.vtt': vtt(
          [0, 2, '[FUERA]'],
          [2, 4, '<v Ana>hoy subimos al volcán'],
          [4, 6, 'hoy subimos al volcán\npor el camino viejo'],
          [6, 8, 'por el camino viejo\ncon mucha agua ♪'],
        ),
      },
      has: ['hoy subimos al volcán por el camino viejo con mucha agua'],
    },
    {
      name: 'YouTube’s older transcript',
      html: `<ytd-watch-flexy><p>FUERA</p>${SENTENCES.map((text, n) => `<ytd-transcript-segment-renderer><div class=segment-timestamp>0:0${n}</div><yt-formatted-string class=segment-text>${text}</yt-formatted-string></ytd-transcript-segment-renderer>`).join('')}</ytd-watch-flexy>`,
      scope: 'captions',
      has: [SENTENCES.join(' ')],
    },
    {
      name: 'YouTube’s newer transcript',
      html: `<ytd-watch-flexy>${SENTENCES.map((text, n) => `<transcript-segment-view-model><div>0:0${n}</div><div>FUERA segundos</div><span class=ytAttributedStringHost>${text}</span></transcript-segment-view-model>`).join('')}</ytd-watch-flexy>`,
      scope: 'captions',
      has: [SENTENCES.join(' ')],
    },
    {
      name: 'YouTube’s transcript, closed',
      html: `<ytd-watch-flexy>${STORY}<div hidden><transcript-segment-view-model><span>${'FUERA '.repeat(20)}</span></transcript-segment-view-model></div></ytd-watch-flexy>`,
      doubt: 'transcript-closed',
    },
  ],
};
