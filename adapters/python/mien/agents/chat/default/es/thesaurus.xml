<thesaurus>
<synonyms name="hola">ey, saludos, holi</synonyms>
<synonyms name="adiós">chao, chau</synonyms>
<synonyms name="genial">increíble, fantástica, fantástico, estupenda, estupendo, maravillosa, mejor</synonyms>
<synonyms name="bien">fenomenal, de maravilla</synonyms>
<synonyms name="lista">listo, inteligente</synonyms>
<synonyms name="graciosa">gracioso, divertida, divertido, simpática, simpático</synonyms>
<synonyms name="guapa">guapo, bonita, linda</synonyms>
<synonyms name="mal">fatal, horrible</synonyms>
<synonyms name="tonta">tonto, idiota, estúpida, estúpido, inútil, boba</synonyms>
<synonyms name="sí">claro, por supuesto, venga, dale</synonyms>
<synonyms name="vale">de acuerdo, ok</synonyms>
<synonyms name="robot">bot, máquina</synonyms>
</thesaurus>
