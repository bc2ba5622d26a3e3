<thesaurus>
<synonyms name="hello">hi, hey, hiya, howdy, greetings</synonyms>
<synonyms name="goodbye">bye, farewell, cheerio</synonyms>
<synonyms name="i am">I'm</synonyms>
<synonyms name="you are">you're, u r</synonyms>
<synonyms name="you">u</synonyms>
<synonyms name="what is">what's</synonyms>
<synonyms name="how is">how's</synonyms>
<synonyms name="do not">don't</synonyms>
<synonyms name="name is">name's</synonyms>
<synonyms name="good">
great, fine, well, nice, wonderful, amazing, awesome, excellent, fantastic, cool, lovely
</synonyms>
<synonyms name="clever">smart, brilliant, intelligent</synonyms>
<synonyms name="beautiful">cute, gorgeous</synonyms>
<synonyms name="bad">awful, terrible, horrible</synonyms>
<synonyms name="sad">unhappy, upset, miserable, depressed</synonyms>
<synonyms name="stupid">dumb, idiot, useless, fool, moron</synonyms>
<synonyms name="thanks">thank you, cheers, thx</synonyms>
<synonyms name="yes">yeah, yep, sure, of course, go on, why not</synonyms>
<synonyms name="ok">okay, alright, all right</synonyms>
<synonyms name="no">nope, nah, not really</synonyms>
<synonyms name="robot">bot, chatbot, machine</synonyms>
</thesaurus>
