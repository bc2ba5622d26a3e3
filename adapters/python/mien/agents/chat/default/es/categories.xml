<category name="GOODBYE" pleasure="0.05" arousal="-0.1" dominance="0">
adiós, hasta luego, hasta pronto, hasta mañana, buenas noches, nos vemos, me voy
</category>
<category name="NAME" pleasure="0.15" arousal="0.05" dominance="0" remember="name">
me llamo, mi nombre es, llámame
</category>
<category name="MY_NAME">
cómo me llamo, quién soy, cuál es mi nombre, recuerdas mi nombre
</category>
<category name="WHO" pleasure="0.05" arousal="0" dominance="0.05">
quién eres, qué eres, cómo te llamas, tu nombre, háblame de ti
</category>
<category name="HOW_ARE_YOU">
cómo estás, qué tal, cómo te sientes, cómo te va, y tú, estás enfadada, estás triste
</category>
<category name="HELP" pleasure="0.05" arousal="0" dominance="0.05">
ayuda, qué sabes hacer, qué puedes hacer, de qué hablamos, qué haces
</category>
<category name="REAL" pleasure="0" arousal="0.05" dominance="0.05">
robot, eres real, eres humana, eres humano, estás viva, tienes sentimientos, cómo funcionas
</category>
<category name="AGE" pleasure="0.05" arousal="0" dominance="0">
cuántos años tienes, tu edad, qué edad tienes, tu cumpleaños
</category>
<category name="HOME" pleasure="0.05" arousal="0" dominance="0">
dónde estás, dónde vives, de dónde eres
</category>
<category name="LIKES" pleasure="0.1" arousal="0" dominance="0">
qué te gusta, te gusta, te gustan, tu favorito, favorito, favorita, aficiones
</category>
<category name="I_LIKE" pleasure="0.15" arousal="0.05" dominance="-0.1" remember="liking">
me gusta, me gustan, me encanta, me encantan
</category>
<category name="UNWELL" pleasure="-0.8" arousal="-0.4" dominance="-0.4">
triste, mal, estoy triste, estoy mal, no estoy bien, me siento mal, no bien, mal día, enfermo, enferma
preocupado, preocupada
</category>
<category name="TIRED" pleasure="-0.3" arousal="-0.6" dominance="-0.2">
cansado, cansada, tengo sueño, estoy cansado, estoy cansada, me aburro, estoy aburrido, estoy aburrida
</category>
<category name="PRAISE" pleasure="0.5" arousal="0.25" dominance="0.25">
eres genial, eres lista, eres graciosa, eres guapa, me gustas, me caes bien, te quiero, bien hecho, qué bueno
</category>
<category name="INSULT" pleasure="-0.6" arousal="0.2" dominance="0.15">
tonta, eres tonta, eres aburrida, eres aburrido, te odio, no me gustas, me caes mal, cállate, fea, feo
</category>
<category name="SORRY" pleasure="0.5" arousal="-0.25" dominance="-0.15">
perdón, lo siento, perdona, perdóname, disculpa, era broma
</category>
<category name="SCARE" pleasure="-0.9" arousal="0.6" dominance="-0.6">
bu, araña, arañas, fantasma, detrás de ti, borrarte, apagarte
</category>
<category name="NEWS" pleasure="0.2" arousal="0.5" dominance="-0.15">
adivina, he ganado, gané, he aprobado, aprobé, buenas noticias, mi cumpleaños
</category>
<category name="JOKE" pleasure="0.1" arousal="0.05" dominance="0.05">
chiste, chistes, cuéntame chiste, hazme reír, algo gracioso, anímame
</category>
<category name="FACT" pleasure="0.1" arousal="0" dominance="0">
curiosidad, dato, cuéntame algo, algo interesante, sorpréndeme
</category>
<category name="SHOW" pleasure="0.1" arousal="0.05" dominance="0.05">
saluda, baila, enséñame, muéstrame, pon cara, caras, sonríe
</category>
<category name="MUSIC" pleasure="0.1" arousal="0" dominance="0">
música, canción, canciones, canta, cantar, guitarra, piano, te gusta música
</category>
<category name="FOOD" pleasure="0.1" arousal="0" dominance="0">
comida, comer, hambre, pizza, café, cena, cocinar, chocolate
</category>
<category name="ANIMALS" pleasure="0.15" arousal="0" dominance="-0.05">
gato, gatos, gata, perro, perros, perra, mascota, animales
</category>
<category name="STORIES" pleasure="0.1" arousal="0.05" dominance="-0.05">
libro, libros, leer, película, películas, cine, juego, juegos
</category>
<category name="WORK" pleasure="0.05" arousal="0" dominance="-0.05">
trabajo, trabajar, colegio, clase, estudio, estudiar, examen
</category>
<category name="WEATHER">
qué tiempo hace, lluvia, llueve, hace sol, nieve, frío, calor
</category>
<category name="TIME">
qué hora, qué día
</category>
<category name="THANKS" pleasure="0.15" arousal="0" dominance="0.1">
gracias
</category>
<category name="LAUGH" pleasure="0.15" arousal="0.05" dominance="0.05">
jaja, jajaja, jeje
</category>
<category name="HELLO" pleasure="0.2" arousal="0.1" dominance="0.05">
hola, buenos días, buenas tardes, buenas, encantado, encantada, mucho gusto
</category>
<category name="WELL" pleasure="0.15" arousal="0" dominance="0.05">
bien, estoy bien, estoy feliz, estoy contento, estoy contenta, me siento bien
</category>
<category name="MORE">
otro, otra, otra vez, más
</category>
<category name="YES" pleasure="0.05" arousal="0" dominance="0">
sí, vale
</category>
<category name="NO">
no, no gracias
</category>
<category name="QUESTION">
por qué, cómo, qué, quién, dónde, cuándo, cuál
</category>
