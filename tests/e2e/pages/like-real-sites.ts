import {
  article,
  BELOW_THE_FOLD,
  IN_STORY,
  LONG_STORY,
  PICTURE,
  SENTENCES,
  SPOKEN,
  STORY,
  type PageCase,
} from './case';

const [FIRST, SECOND, THIRD] = SENTENCES;
const SCREEN_READER =
  '.sr{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)}';

/** Pages that imitate the markup of well-known sites, themes and libraries. */
export const LIKE_REAL_SITES: PageCase[] = [
  {
    name: 'OneTrust’s banner and filter',
    html: `${article('')}<div id=onetrust-consent-sdk><div class=onetrust-pc-dark-filter style="position:fixed;inset:0;background:#0008;z-index:9"></div><div id=onetrust-banner-sdk role=region style="position:fixed;bottom:0;background:#fff;z-index:10"><div role=alertdialog><p>FUERA. Al hacer clic en “Aceptar todas las cookies”, usted acepta que las cookies se guarden en su dispositivo.</p><button>Aceptar todas las cookies</button></div></div></div>`,
    has: IN_STORY,
  },
  {
    name: 'a pay-or-consent wall with its own main and heading',
    html: `<div id=root aria-hidden=true>${article('')}</div><div class=sc-a1b2 style="position:fixed;inset:0;background:#fff;z-index:99"><main><h1>Willkommen</h1>${'<p>FUERA. Wir und unsere Partner nutzen Cookies und Tracking für personalisierte Werbung. Ihre Einwilligung können Sie jederzeit widerrufen.</p>'.repeat(5)}<button>Zustimmen und weiter</button><a href="/pur">Abo abschließen</a></main></div>`,
    has: IN_STORY,
  },
  {
    name: 'an absolute wall with a div for a button',
    html: `<div>${STORY}</div><div style="position:absolute;top:0;left:0;width:100%;height:100%;z-index:999;background:#eee"><h1>Szanujemy Twoją prywatność</h1>${'<p>FUERA. My i nasi partnerzy używamy plików cookie, aby dopasować treści. Zgodę możesz wycofać w każdej chwili.</p>'.repeat(5)}<div class=btn>Przejdź do serwisu</div></div>`,
    has: IN_STORY,
  },
  {
    name: 'a newsletter pop-up over a body that is locked halfway down',
    html: `<body style="position:fixed;top:-900px;width:100%"><div style="position:relative">${STORY}</div>${BELOW_THE_FOLD}<div style="position:fixed;inset:20%;background:#fff"><h2>FUERA</h2><p>FUERA, recibe cada mañana las mejores historias en tu correo, gratis y sin compromiso.</p><input><button>Enviar</button></div>`,
    has: IN_STORY,
  },
  {
    name: 'a recipe for cookies, with a button',
    html: `<article><h1>Cookies de avena</h1><p>Estas cookies son perfectas para personalizar con pasas, nueces o chocolate, y no hace falta experiencia.</p>${STORY}<button>OK</button></article>`,
    has: ['Estas cookies', ...IN_STORY],
  },
  {
    name: 'a marketplace listing',
    html: `<style>${SCREEN_READER}</style><div id=nav-belt><a href=/>FUERA</a> <a href=/>Pedidos</a></div><div id=dp><div id=centerCol><h1><span id=productTitle>Hervidor eléctrico de 1,7 litros</span></h1><a href=#r>1.204 valoraciones</a><div><span class=a-price><span class=sr>27,99€</span><span aria-hidden=true><span>27<span>,</span></span><span>99</span><span>€</span></span></span></div><ul><li><span>Se apaga solo al hervir</span><li><span>Filtro antical lavable</span></ul></div></div><div id=sims><h2>Productos relacionados</h2><ol><li><a href=/a>FUERA tostadora de dos ranuras anchas 19,99 €</a></ol></div><div id=reviews>${LONG_STORY}</div>`,
    has: ['Hervidor eléctrico', '27,99€', 'Se apaga solo'],
  },
  {
    name: 'a shop whose product’s name is an h2, with structured data',
    html: `<script type=application/ld+json>{"@type":"Product","name":"Manta de lana"}</script><header><h1><a href=/>FUERA</a></h1></header><main><div class=product-info><h2 class=product-title>Manta de lana</h2><p class=price><span>59,00</span>&nbsp;<span>€</span></p><dl><dt>Medidas<dd>130 × 170 cm</dl></div><div class=rte>${LONG_STORY}</div></main>`,
    has: ['Manta de lana', '59,00 €', '130 × 170'],
  },
  {
    name: 'news with a subscription’s price under the headline',
    html: `<article><h1>Un día de mercado</h1><div class=promo>FUERA por 1 € al mes</div><div>${LONG_STORY}</div></article><div><p>FUERA</p></div>`,
    scope: 'article',
    has: IN_STORY,
  },
  {
    name: 'a cover block, and a hero stacked by grid',
    html: `<div class=wp-block-cover style="position:relative;display:flex;min-height:300px;align-items:center;color:#fff"><span aria-hidden=true style="position:absolute;inset:0;background:#000;opacity:.5"></span><div style="position:relative"><p>${FIRST}</p></div></div><div style="display:grid"><picture style="grid-area:1/1"><img src="${PICTURE}" style="width:100%;height:300px"></picture><p style="grid-area:1/1;color:white">${SECOND}</p></div><div><img src="${PICTURE}" style="width:100%;height:300px"><p style="margin-top:-150px;color:#fff;position:relative">${THIRD}</p></div>`,
    has: IN_STORY,
  },
  {
    name: 'gradient letters, and nearly white on white',
    html: article(
      `<p style="background:linear-gradient(red,blue);background-clip:text;color:transparent"><span>Las naranjas llegan de la huerta cada madrugada.</span></p><p style="color:oklch(1 0 0)">FUERA</p><p style="-webkit-text-fill-color:transparent">FUERA</p>`,
    ),
    has: ['Las naranjas'],
  },
  {
    name: 'Elementor, WOW and Tailwind entrances',
    html: `<style>.elementor-invisible{visibility:hidden}.opacity-0{opacity:0}.translate-y-8{translate:0 2rem}.transition-all{transition:all .7s}.sqs{opacity:0;transition-property:opacity;transition-duration:.9s}</style><main><h1>El mercado</h1><p>Así pasa un día cualquiera entre los puestos.</p>${BELOW_THE_FOLD}<div class="elementor-element elementor-invisible"><div><p>${FIRST}</p></div></div><div class="wow fadeInUp" style="visibility:hidden;animation-name:none"><p>${SECOND}</p></div><p class="opacity-0 translate-y-8 transition-all">${THIRD}</p><p class=sqs>Los domingos cierra para que todos descansen.</p></main>`,
    has: [...IN_STORY, 'Los domingos'],
  },
  {
    name: 'words that Framer brings in one by one',
    html: article(
      `${BELOW_THE_FOLD}<p>${'Nadie se marcha sin probar las aceitunas del último puesto.'
        .split(' ')
        .map(
          (word) =>
            `<span style="display:inline-block;opacity:0.001;filter:blur(10px);transform:translateY(10px)">${word}</span>`,
        )
        .join(' ')}</p>`,
    ),
    has: ['Nadie se marcha sin probar las aceitunas'],
  },
  {
    name: 'Bootstrap’s closed tab, toast and collapse',
    html: `<style>.fade{transition:opacity .15s}.fade:not(.show){opacity:0}.collapse{max-height:0;overflow:hidden;opacity:0;transition:all .3s}</style>${article(`${BELOW_THE_FOLD}<div class="tab-pane fade" role=tabpanel><p>FUERA</p></div><div class="toast fade" role=alert><p>FUERA</p></div><div class=collapse><p>FUERA</p></div><div class="swiper-slide" style="opacity:0;transform:translate3d(-900px,0,0);transition:opacity .3s;pointer-events:none"><p>FUERA</p></div>`)}`,
    has: IN_STORY,
  },
  {
    name: 'a closed menu whose items would fade in, and an avatar',
    html: article(
      `${BELOW_THE_FOLD}<div style="visibility:hidden"><p class=fade-item data-aos=fade>FUERA</p></div><p><b style="float:left">M</b>Marta lleva treinta años vendiendo fruta aquí.</p>`,
    ),
    has: ['Marta lleva'],
    lacks: ['MMarta'],
  },
  {
    name: 'a newspaper’s drop cap with a copy for screen readers',
    html: `<style>${SCREEN_READER}</style>${article('<p><span aria-hidden=true style="float:left;font-size:60px"><span>E</span></span><span class=sr>E</span>ntre semana se puede aparcar sin problemas.</p><p style="display:flex"><span style="font-size:50px">S</span><span>iempre hay cola en la churrería de la esquina.</span></p><p><span style="float:left;font-size:50px">“L</span>o mejor es el ambiente”, dice una vecina.</p>')}`,
    has: ['Entre semana', 'Siempre hay', '“Lo mejor'],
  },
  {
    name: 'a reader’s words, each a stack with pinyin',
    html: `<style>.w{display:inline-block;text-align:center}.w span{display:block}.py{font-size:11px}</style><div>${'我们:wǒmen 今天:jīntiān 去:qù 市场:shìchǎng 买:mǎi 水果:shuǐguǒ 。:'
      .split(' ')
      .map((pair) => pair.split(':'))
      .map(
        ([word, sound]) => `<div class=w><span class=py>${sound}</span><span>${word}</span></div>`,
      )
      .join('\n')
      .repeat(6)}</div>`,
    has: ['我们今天去市场买水果。我们'],
    lacks: ['jīntiān'],
  },
  {
    name: 'a dictionary’s furigana, before each word',
    html: `<style>li{display:inline-block}.furigana{display:block;font-size:60%}</style><ul>${'<li><span class=furigana>まいあさ</span><span>毎朝</span></li><li><span>パンを</span></li><li><span class=furigana>た</span><span>食べます。</span></li>'.repeat(8)}</ul>`,
    has: ['毎朝パンを食べます。'],
    lacks: ['まいあさ'],
  },
  {
    name: 'a headline split into letters',
    html: `<article><h1 aria-label="Mercado vivo">${[...'Mercado'].map((letter) => `<div aria-hidden=true style="display:inline-block;position:relative">${letter}</div>`).join('')}</h1>${STORY}</article>`,
    has: ['Mercado\n', ...IN_STORY],
  },
  {
    name: 'a broadcaster’s text blocks, with a list of links between',
    html: `<main><article><header><h1>Un día de mercado</h1></header><div data-component=text-block><div><p><b>El mercado central cumple cien años este otoño.</b></p></div></div>${SENTENCES.map((text) => `<div data-component=text-block><div><p>${text}</p></div></div>`).join('<div data-component=links-block><ul><li><a href=/a>FUERA: por qué sube el precio del aceite este año</a><li><a href=/b>¿FUERA, qué pasa con los mercados de barrio de toda la vida?</a></ul></div>')}<section data-component=related><h2>Más</h2><a href=/c><p>FUERA, el puerto estrena lonja tras diez años de obras.</p></a></section></article></main>`,
    has: ['cumple cien años', ...IN_STORY],
  },
  {
    name: 'a magazine’s dek as an h2, with key points',
    html: `<title>Un día de mercado</title><main><div class=lede><h1>Un día de mercado</h1><h2 class=dek>Así resiste el último mercado de hierro</h2><ul class=summary><li>Cumple cien años en octubre<li>Tiene ochenta puestos abiertos</ul><div class=byline>Por FUERA</div><figure><img src="${PICTURE}"><figcaption>FUERA, una vista del pasillo central en una mañana de sábado.</figcaption></figure></div><div class=grid><div><div class=body>${LONG_STORY}</div></div></div></main>`,
    has: ['Así resiste', 'ochenta puestos'],
  },
  {
    name: 'a recipe whose ingredients stand apart',
    html: `<main><h1>Sopa de ajo</h1><section><h2>Ingredientes</h2><ul><li>6 dientes de ajo<li>200 g de pan duro</ul></section><section><div><div>${LONG_STORY}</div></div></section></main>`,
    has: ['6 dientes de ajo'],
  },
  {
    name: 'an encyclopedia’s references, edit links and formula',
    html: article(
      `<h2>Historia<span class=mw-editsection><span>[</span><a href="/w?action=edit">editar</a><span>]</span></span></h2><p>Abrió en 1920.<sup class="reference separada"><a href="#cite_note-1"><span class=corchete-llamada>[</span>1<span>]</span></a></sup>\u200b Su planta cumple <span class=mwe-math-element><span style="display:none"><math>\n<mrow>\n<msub>\n<mi>a</mi>\n<mrow>\n<mi>i</mi>\n</mrow>\n</msub>\n<mo>=</mo>\n<mn>2</mn>\n</mrow></math></span><img src="${PICTURE}" alt="FUERA" aria-hidden=true></span> todavía.<sup class=noprint>[<i><a href=/w>cita requerida</a></i>]</sup></p>`,
    ),
    has: ['Abrió en 1920. Su planta cumple a_i = 2 todavía.'],
    lacks: ['editar', 'cita requerida'],
  },
  {
    name: 'a newsletter’s footnotes and a glossary term',
    html: article(
      '<p>El alquiler no sube<a class=footnote-anchor href="#footnote-1" style="font-size:70%;position:relative;top:-6px">1</a> desde hace años, gracias a la <span class=term><button aria-expanded=false>concesión</button><span role=tooltip style="position:absolute;visibility:hidden">FUERA</span></span> municipal. Lo cuenta todo… <button>FUERA</button></p>',
    ),
    has: ['no sube desde hace años, gracias a la concesión municipal.'],
  },
  {
    name: 'a mailing list’s archive',
    html: `<h1>Re: horario</h1><pre>Hola a todos:\n\n${SENTENCES.join(' ').replace(/(.{55,70}) /g, '$1\n')}\n\n- pan\n- queso</pre>`,
    has: [SENTENCES.join(' '), '- pan\n- queso'],
  },
  {
    name: 'a course whose player fills the window',
    html: '<div style="position:fixed;inset:0"><div role=toolbar><button>Salir</button></div><iframe src=lesson.html style="width:100%;height:100%"></iframe></div>',
    files: {
      'lesson.html': `<div id=app style="position:fixed;inset:0;overflow:auto">${STORY}</div>`,
    },
    has: IN_STORY,
  },
  {
    name: 'a long reading in a frame beside a main of its own',
    html: '<main><h1>Unidad 2</h1><p>Lee el texto y contesta a las preguntas que encontrarás al final de la unidad.</p></main><div><iframe src=text.html width=900 height=600></iframe></div>',
    files: { 'text.html': `<header><h1>El mercado</h1></header><div>${FIRST}</div>` },
    has: ['El mercado abre'],
  },
  {
    name: 'a short post with a comment box from another site',
    html: `${article('')}<div id=disqus_thread><iframe src="http://other.test/" style="width:100%;height:500px"></iframe></div>`,
    has: IN_STORY,
  },
  {
    name: 'Video.js, with its controls and a description',
    html: `<div class=video-js style="position:relative;width:800px;height:450px"><video style="position:absolute;width:100%;height:100%"></video><div class=vjs-text-track-display>FUERA</div></div><h1>Subida al volcán</h1>${STORY}<script>const track = document.querySelector('video').addTextTrack('subtitles', '', 'es'); ${JSON.stringify(['Hoy subimos al volcán por el camino viejo.', '(Risas)', '- ¿Llevas agua?\n- Sí, dos litros y un sombrero.'])}.forEach((text, n) => track.addCue(new VTTCue(n, n + 1, text))); track.mode = 'disabled';</script>`,
    scope: 'captions',
    has: ['camino viejo. ¿Llevas agua? Sí, dos'],
    lacks: ['Risas'],
    after: "document.querySelector('video').textTracks[0].mode === 'disabled'",
  },
  {
    name: 'a player that is a web component',
    html: `<x-player><template shadowrootmode=closed><video controls width=800><track src=es.vtt srclang=es></video></template></x-player><h1>Subida al volcán</h1>`,
    files: { 'es.vtt': SPOKEN },
    scope: 'captions',
    has: ['Hoy subimos'],
  },
  {
    name: 'a long report under a lead video',
    html: `<article><h1>Un día de mercado</h1><video controls width=800><track src=es.vtt default></video>${LONG_STORY}</article>`,
    files: { 'es.vtt': SPOKEN },
    scope: 'article',
    lacks: ['volcán'],
  },
  {
    name: 'a short article with a large video that has no captions',
    html: `<article><h1>Un día de mercado</h1><video controls width=800></video><p>${FIRST}</p><p>${SECOND}</p></article>`,
    has: ['El mercado abre'],
  },
  {
    name: 'a short article in a script without full stops',
    html: `<article><h1>ตลาดเช้า</h1>${'<p>ตลาดเปิดตั้งแต่เช้ามืด แม่ค้านำผักและผลไม้สดมาขาย ลูกค้าส่วนใหญ่เป็นคนในหมู่บ้าน</p>'.repeat(3)}</article>`,
    has: ['ตลาดเปิด'],
  },
  {
    name: 'a recipe whose lists stand beside its story',
    html: `<div class=post><h1>Sopa de ajo</h1>${STORY}</div><aside class=wprm-recipe><h2>Necesitas</h2><ul><li><label><input type=checkbox> 6 ajos</label></ul></aside><section><h2>Pasos</h2><ol><li>Tuesta el pan<li>Añade el caldo</ol></section><div id=comments><p>FUERA, a mí me gusta más con un huevo escalfado encima.</p></div>`,
    has: [...IN_STORY, 'Necesitas\n6 ajos\nPasos\nTuesta el pan\nAñade el caldo'],
  },
  {
    name: 'a recipe after a long story',
    html: `<article><h1>Sopa de ajo</h1><div class=entry-content>${LONG_STORY}</div><section><h2>Necesitas</h2><ul><li>6 ajos<li>pan duro</ul></section><section><h2>Más recetas</h2><ul><li><a href=/a>FUERA</a></ul></section></article>`,
    has: ['Necesitas\n6 ajos\npan duro'],
  },
  ...['replies', 'comments'].map((name) => ({
    name: `a question with its ${name}`,
    html: `<title>¿Qué mercado? - Foro de Lugo</title><h1>¿Qué mercado?</h1><div class=post>${STORY}</div><div class=${name}><div><a href=/u>eva</a><p>Ve al de la plaza, que tiene el mejor pescado de la ciudad.</p></div></div>`,
    has: [...IN_STORY, 'el mejor pescado'],
  })),
  {
    name: 'one line before a paywall',
    html: `<article><h1>Los precios del mercado suben otra vez</h1><p>El queso cuesta ya el doble y…</p><div class=article-paywall><h2>FUERA</h2><p>Suscríbete hoy por un euro al mes, y recibe todas las noticias, los boletines y los pódcast. Cancela cuando quieras.</p></div></article>`,
    has: ['El queso cuesta'],
    doubt: 'locked',
  },
  {
    name: 'a whole story, and then a pitch in a box of no name',
    html: article('<div><p>FUERA. Jetzt abonnieren und unbegrenzt weiterlesen.</p></div>'),
    has: IN_STORY,
  },
  {
    name: 'a price with raised cents, beside the old one',
    html: `<main><h1>Cesta de mimbre grande</h1><div><del>79,99 €</del> <span>49<sup>95</sup> €</span></div>${STORY}</main>`,
    has: ['49.95 €'],
    lacks: ['79,99'],
  },
  {
    name: 'a story that is cut short, with blurred filler',
    html: `<article><h1>Un día de mercado</h1><p>${FIRST}</p><p>${SECOND} Y después...</p><div style="filter:blur(6px)"><p>FUERA ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.</p></div><p>FUERA. Hazte socio para seguir leyendo.</p></article>`,
    has: ['El mercado abre'],
    doubt: 'locked',
  },
  {
    name: 'a page that a notice has blurred whole',
    html: `<div style="filter:blur(5px)">${article('')}</div>`,
    has: IN_STORY,
  },
  {
    name: 'a thread in a table, with short replies',
    html: `<h1>¿Qué mercado?</h1><table>${[FIRST, `${SECOND} ${THIRD}`, 'Yo voy al de abajo.', 'Gracias, iré.'].map((post) => `<tr><td><a href=/u>eva</a><td><div class=postbody>${post}</div>`).join('')}</table>`,
    has: [...IN_STORY, 'Yo voy al de abajo.', 'Gracias, iré.'],
  },
  {
    name: 'a guide with a warning',
    html: `<main><h1>Un día de mercado</h1>${STORY}<aside class=warning>Atención: no dejes el bolso abierto entre la gente.</aside></main><div class=pie>© 2026 FUERA. Todos los derechos reservados.</div>`,
    has: [...IN_STORY, 'no dejes el bolso abierto'],
  },
  {
    name: 'short news under longer comments, in a box with a Spanish name',
    html: `<div><h1>Un día de mercado</h1>${STORY}</div><div id=opiniones><h3>5 comentarios</h3>${'<div><p>FUERA, yo no estoy de acuerdo con nada de lo que dice este periodista.</p></div>'.repeat(5)}</div>`,
    has: IN_STORY,
  },
  {
    name: 'a drop cap in two wrappers',
    html: `<article><h1>Un día de mercado</h1><p><span style="float:left"><b style="display:block;font-size:3em">L</b></span>legamos temprano a la plaza.</p>${STORY}</article>`,
    has: [...IN_STORY, 'Llegamos temprano'],
  },
  {
    name: 'a toolbar and links for sharing inside the story',
    html: `<article><h1>Un día de mercado</h1><div role=toolbar><span role=button>Escuchar FUERA</span></div>${STORY}<div class=share><a href=#a style="display:block">Enviar FUERA por correo</a></div></article>`,
    has: IN_STORY,
  },
];
