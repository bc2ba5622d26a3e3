<category name="GOODBYE" pleasure="0.05" arousal="-0.1" dominance="0">
goodbye, see you, good night, have to go, got to go
</category>
<category name="NAME" pleasure="0.15" arousal="0.05" dominance="0" remember="name">
my name is, call me, i am called
</category>
<category name="MY_NAME">
what is my name, who am i, remember my name, know my name
</category>
<category name="WHO" pleasure="0.05" arousal="0" dominance="0.05">
who are you, what are you, your name, about yourself, introduce yourself
</category>
<category name="HOW_ARE_YOU">
how are you, how do you feel, how is it going, what is up, and you, are you angry, are you happy, are you sad
</category>
<category name="HELP" pleasure="0.05" arousal="0" dominance="0.05">
help, what can you do, what can i say, what can we talk about, what do you do
</category>
<category name="REAL" pleasure="0" arousal="0.05" dominance="0.05">
robot, are you real, are you human, are you alive, are you an ai, do you have feelings, how do you work
</category>
<category name="AGE" pleasure="0.05" arousal="0" dominance="0">
how old are you, your age, your birthday
</category>
<category name="HOME" pleasure="0.05" arousal="0" dominance="0">
where are you, where do you live
</category>
<category name="LIKES" pleasure="0.1" arousal="0" dominance="0">
what do you like, do you like, your favourite, your favorite, hobby, hobbies
</category>
<category name="I_LIKE" pleasure="0.15" arousal="0.05" dominance="-0.1" remember="liking">
i like, i love, i enjoy
</category>
<category name="UNWELL" pleasure="-0.8" arousal="-0.4" dominance="-0.4">
sad, bad, i am sad, i feel sad, i feel bad, not good, not happy, i am not good, i am not happy, i am not ok
bad day, lonely, sick, stressed, worried
</category>
<category name="TIRED" pleasure="-0.3" arousal="-0.6" dominance="-0.2">
tired, sleepy, exhausted, bored, i am tired, i am bored
</category>
<category name="PRAISE" pleasure="0.5" arousal="0.25" dominance="0.25">
you are good, you are clever, you are funny, you are beautiful, you look good, i like you, i love you
good job, good done, good one
</category>
<category name="INSULT" pleasure="-0.6" arousal="0.2" dominance="0.15">
stupid, you are stupid, you are boring, you are bad, you are not good, you are not funny, you are not clever
i hate you, i do not like you, shut up, ugly
</category>
<category name="SORRY" pleasure="0.5" arousal="-0.25" dominance="-0.15">
sorry, i am sorry, i apologize, i apologise, forgive me, kidding
</category>
<category name="SCARE" pleasure="-0.9" arousal="0.6" dominance="-0.6">
boo, spider, spiders, ghost, behind you, delete you, switch you off, turn you off
</category>
<category name="NEWS" pleasure="0.2" arousal="0.5" dominance="-0.15">
guess what, i won, i passed, good news, my birthday
</category>
<category name="JOKE" pleasure="0.1" arousal="0.05" dominance="0.05">
joke, jokes, tell me joke, make me laugh, something funny, cheer me up
</category>
<category name="FACT" pleasure="0.1" arousal="0" dominance="0">
fact, facts, tell me something, something interesting, surprise me
</category>
<category name="SHOW" pleasure="0.1" arousal="0.05" dominance="0.05">
wave, dance, show me, make face, faces, smile, trick
</category>
<category name="MUSIC" pleasure="0.1" arousal="0" dominance="0">
music, song, songs, sing, guitar, piano, do you like music
</category>
<category name="FOOD" pleasure="0.1" arousal="0" dominance="0">
food, eat, hungry, pizza, coffee, lunch, dinner, cooking, chocolate
</category>
<category name="ANIMALS" pleasure="0.15" arousal="0" dominance="-0.05">
cat, cats, dog, dogs, pet, pets, animal, animals
</category>
<category name="STORIES" pleasure="0.1" arousal="0.05" dominance="-0.05">
book, books, reading, film, films, movie, movies, game, games
</category>
<category name="WORK" pleasure="0.05" arousal="0" dominance="-0.05">
work, working, job, school, study, studying, exam
</category>
<category name="WEATHER">
weather, rain, raining, sunny, snow, cold, hot
</category>
<category name="TIME">
what time, what day
</category>
<category name="THANKS" pleasure="0.15" arousal="0" dominance="0.1">
thanks
</category>
<category name="LAUGH" pleasure="0.15" arousal="0.05" dominance="0.05">
haha, hahaha, hehe, lol
</category>
<category name="HELLO" pleasure="0.2" arousal="0.1" dominance="0.05">
hello, good morning, good afternoon, good evening, nice to meet you
</category>
<category name="WELL" pleasure="0.15" arousal="0" dominance="0.05">
good, i am good, i am happy, i feel good, not bad, i am ok
</category>
<category name="MORE">
another, again, one more, more
</category>
<category name="YES" pleasure="0.05" arousal="0" dominance="0">
yes, ok
</category>
<category name="NO">
no, no thanks
</category>
<category name="QUESTION">
why, how, what, who, where, when, which
</category>
