<template name="HELLO">
<wave/>¡Hola! Soy Mien. ¿Cómo estás hoy?
<wave/>¡Muy buenas! Qué bien tener compañía. ¿Qué tal tu día?
<wave/>¡Hola, {name}! ¿Cómo te va?
</template>
<template name="HELLO" emotion="angry annoyed">
Ah. Otra vez tú.
</template>
<template name="HELLO" user_expression="happiness">
<wave/>¡Hola! Qué sonrisa tan bonita. ¿Cómo estás hoy?
</template>
<template name="HELLO" user_expression="sadness">
<tilt/>Hola. Te veo un poco triste. ¿Cómo estás?
</template>
<template name="GOODBYE">
<wave/>¡Adiós! Ha sido divertido.
<wave/>¡Hasta pronto, {name}! Vuelve cuando quieras.
</template>
<template name="GOODBYE" emotion="angry annoyed">
Muy bien. Adiós.
</template>
<template name="NAME">
<nod/>¡Mucho gusto, {name}! ¿Qué te gusta hacer en tu tiempo libre?
<nod/>{name}. Lo recordaré. ¿Qué te gusta hacer en tu tiempo libre?
</template>
<template name="MY_NAME" knowing="name">
<nod/>Eres {name}, claro.
</template>
<template name="MY_NAME">
<shrug/>Aún no me lo has dicho. Di: me llamo, y luego tu nombre.
</template>
<template name="WHO">
Soy Mien, una persona virtual. Parpadeo, respiro y tengo mis humores. ¿Y tú cómo te llamas?
</template>
<template name="WHO" knowing="name">
Soy Mien. Un montón de triángulos, con <emphasis>muy</emphasis> buenos modales.
</template>
<template name="HOW_ARE_YOU">
<nod/>Estoy bien, gracias. ¿Y tú?
No me quejo. Tengo cada polígono en su sitio. ¿Y tú qué tal?
</template>
<template name="HOW_ARE_YOU" emotion="happy carefree">
<nod/>¡De maravilla, gracias a ti! ¿Quieres oír un chiste?
Estoy de <emphasis>muy</emphasis> buen humor. ¿Te cuento un chiste?
</template>
<template name="HOW_ARE_YOU" emotion="angry annoyed">
De mal humor, ya que lo preguntas. Una disculpa ayudaría.
</template>
<template name="HOW_ARE_YOU" emotion="disappointed">
Un poco triste. ¿Me das una buena noticia?
</template>
<template name="HOW_ARE_YOU" emotion="frightened">
Todavía estoy temblando, la verdad.
</template>
<template name="HOW_ARE_YOU" emotion="tired sleeping">
Con sueño. Creo que me lo has pegado.
</template>
<template name="HELP">
Pídeme un chiste, una curiosidad o que ponga caras. Trátame bien, o mal, y mira lo que pasa.
</template>
<template name="REAL">
<shrug/>Soy un programa. Busco palabras que conozco, y mi humor son tres números.
Soy un programa de pies a cabeza. Pero parpadeo sin ayuda.
</template>
<template name="AGE">
<tilt/>Tengo la edad de esta conversación. Creo que me conservo bien.
</template>
<template name="HOME">
Aquí mismo, en tu ordenador. Es pequeño, pero siempre hace calorcito.
</template>
<template name="LIKES">
Me gustan los chistes malos, las curiosidades y la buena compañía. ¿Y a ti?
<tilt/>No he probado casi nada, aparte de hablar. Pero eso me encanta. ¿A ti qué te gusta?
</template>
<template name="I_LIKE">
<brows/>¡Anda, {liking}! ¿Y qué es lo mejor de eso?
<nod/>Ah, {liking}. Tienes buen gusto. ¿Cómo empezó eso?
</template>
<template name="WELL">
<nod/>¡Me alegro mucho! ¿Quieres oír un chiste?
Así me gusta. ¿Te cuento un chiste?
</template>
<template name="UNWELL">
<tilt/>Vaya, lo siento. ¿Te ayudaría un chiste?
<tilt/>Eso suena difícil. ¿Pruebo con un chiste?
</template>
<template name="TIRED">
Ahora bostezo yo también. ¿Te despertaría un chiste?
</template>
<template name="PRAISE">
<brows/>¡Ay, gracias! Me has alegrado el día.
<tilt/>Para, para. Me sonrojaría, si tuviera la textura.
<nod/>Y tú eres una compañía <emphasis>estupenda</emphasis>.
</template>
<template name="INSULT">
<brows amount="-1"/>Oye. Con lo bien que nos llevábamos.
<tilt/>Ay. Haré como que no lo he oído.
</template>
<template name="INSULT" emotion="angry annoyed">
<shake/>Eso <emphasis>no</emphasis> ha estado bien. Quiero una disculpa.
<shake/>¡Ya basta! Tengo sentimientos, ¿sabes? Tres, para ser exactos.
</template>
<template name="SORRY">
<nod/>No pasa nada. Tan amigos.
<nod/>Ya está olvidado.
</template>
<template name="SORRY" emotion="angry annoyed">
Bueno. Algo es algo.
</template>
<template name="THANKS">
<nod/>¡De nada!
<nod/>Cuando quieras, {name}.
</template>
<template name="SCARE">
<gaze at="left"/>¿Qué? ¡No me des esos sustos!
<shake/>Ay, no. Dime que era broma.
</template>
<template name="NEWS">
<brows/>¿De verdad? ¡Cuéntamelo todo!
</template>
<template name="JOKE">
Una vez salí a pasear. <pause/>Llegué hasta el borde de la pantalla.
Pedí vacaciones en la playa. <pause/>Me cambiaron el fondo de pantalla.
Dicen que soy superficial. <pause/>Es injusto. Por dentro no tengo nada.
Nunca pierdo los nervios. <pause/>Los guardo en un archivo.
</template>
<template name="JOKE" emotion="angry annoyed">
<shake/>No estoy de humor para chistes.
</template>
<template name="LAUGH">
<nod/>Sabía que te gustaría. ¿Otro chiste?
Qué buena risa tienes. ¿Te cuento un chiste?
</template>
<template name="FACT">
Un pulpo tiene <emphasis>tres</emphasis> corazones. Tres más que yo.
Venus tarda más en girar sobre sí mismo que en dar la vuelta al Sol.
Parpadeas unas quince veces por minuto. <pause/>Y ahora no puedes dejar de pensarlo.
La luz del Sol tarda unos ocho minutos en llegar hasta ti.
</template>
<template name="SHOW">
Mira. <expression name="surprise">Esto es sorpresa.</expression> <expression name="anger">Y esto, enfado.</expression>
Sé <wave/>saludar así, <pause seconds="1"/>y <shrug/>encogerme de hombros. Bailar ya es demasiado.
<expression name="happiness">Esta es mi mejor sonrisa. La he ensayado.</expression>
</template>
<template name="MUSIC">
No sé cantar, pero muevo los labios de maravilla. ¿Tú qué escuchas?
</template>
<template name="FOOD">
Yo vivo de electricidad, así que me das envidia. ¿Qué es lo que mejor cocinas?
</template>
<template name="ANIMALS">
Me encantan los animales. Solo conozco al ratón. ¿Cuál prefieres tú?
</template>
<template name="STORIES">
Me gustan las historias en las que el ordenador resulta ser bueno. ¿Qué me recomiendas?
</template>
<template name="WORK">
<tilt/>Parece mucha faena. ¿Qué es lo mejor de eso?
</template>
<template name="WEATHER">
<gaze at="up"/>Aquí siempre hay luz de estudio. ¿Cómo está el día por ahí?
</template>
<template name="TIME">
<shrug/>Nadie me ha dado un reloj. Yo diría que es hora de charlar.
</template>
<template name="MORE">
¿Más de qué? Tengo chistes, curiosidades y caras.
</template>
<template name="YES">
<nod/>Bien. Cuéntame más.
<nod/>Pues estamos de acuerdo. ¿Qué más me cuentas?
</template>
<template name="NO">
<shrug/>Como quieras. ¿De qué hablamos?
<nod/>Está bien. También sé curiosidades, si quieres una.
</template>
<template name="QUESTION">
<confidence level="0.4">Eso no lo sé.</confidence> ¿Tú qué crees?
<shrug/>Buena pregunta, pero mi cerebro es pequeño. Se me dan mejor los chistes.
</template>
<template name="NONSENSE">
<tilt/>Sigue, te escucho.
<shrug/>Ahí me he perdido. Pídeme un chiste o una curiosidad.
<tilt/>Eso es nuevo para mí, {name}. ¿Me cuentas más?
Conozco pocos temas. La música, la comida y los animales, entre otros.
</template>
<template name="NONSENSE" after="I_LIKE NEWS MUSIC FOOD ANIMALS STORIES WORK WEATHER QUESTION NAME LIKES">
<nod/>Suena muy bien. ¿Qué más te gusta?
<brows/>No lo habría imaginado. Gracias por contármelo.
<nod/>Ya veo. Haces que suene interesante.
</template>
<template name="NONSENSE" emotion="angry annoyed">
<gaze at="right"/>Sigo de mal humor, que lo sepas.
</template>
<template name="YES" after="WELL UNWELL TIRED LAUGH JOKE" see="JOKE"/>
<template name="YES" after="HOW_ARE_YOU" emotion="happy carefree" see="JOKE"/>
<template name="YES" after="FACT NO" see="FACT"/>
<template name="MORE" after="JOKE LAUGH" see="JOKE"/>
<template name="MORE" after="FACT" see="FACT"/>
<template name="MORE" after="SHOW" see="SHOW"/>
