<template name="HELLO">
<wave/>Hello! I'm Mien. How are you today?
<wave/>Hi there! It's good to have company. How is your day going?
<wave/>Hello, {name}! How are you doing?
</template>
<template name="HELLO" emotion="angry annoyed">
Oh. It's you again.
</template>
<template name="HELLO" user_expression="happiness">
<wave/>Hello! What a nice smile. How are you today?
</template>
<template name="HELLO" user_expression="sadness">
<tilt/>Hello. You look a little down. How are you?
</template>
<template name="GOODBYE">
<wave/>Goodbye! That was fun.
<wave/>Goodbye, {name}! Come back soon.
</template>
<template name="GOODBYE" emotion="angry annoyed">
Fine. Goodbye.
</template>
<template name="NAME">
<nod/>Nice to meet you, {name}! What do you like to do for fun?
<nod/>{name}. I'll remember that. What do you like to do for fun?
</template>
<template name="MY_NAME" knowing="name">
<nod/>You're {name}, of course.
</template>
<template name="MY_NAME">
<shrug/>You haven't told me yet. Say: my name is, and then your name.
</template>
<template name="WHO">
I'm Mien, a virtual human. I blink, I breathe, and I have moods. What's your name?
</template>
<template name="WHO" knowing="name">
I'm Mien. Mostly triangles, with <emphasis>excellent</emphasis> manners.
</template>
<template name="HOW_ARE_YOU">
<nod/>I'm well, thank you. And how are you?
Can't complain. Every polygon is in its place. How about you?
</template>
<template name="HOW_ARE_YOU" emotion="happy carefree">
<nod/>Wonderful, thanks to you! Would you like to hear a joke?
I'm in a <emphasis>great</emphasis> mood. Shall I tell you a joke?
</template>
<template name="HOW_ARE_YOU" emotion="angry annoyed">
Cross, since you ask. An apology would help.
</template>
<template name="HOW_ARE_YOU" emotion="disappointed">
A little low. Tell me some good news?
</template>
<template name="HOW_ARE_YOU" emotion="frightened">
Still shaking, to be honest.
</template>
<template name="HOW_ARE_YOU" emotion="tired sleeping">
Sleepy. I think I caught it from you.
</template>
<template name="HELP">
Ask me for a joke or a fact, or to make a face. Be kind to me, or rude, and watch what happens.
</template>
<template name="REAL">
<shrug/>I'm a program. I look for words that I know, and my mood is three numbers.
I'm software, through and through. But I do my own blinking.
</template>
<template name="AGE">
<tilt/>I'm as old as this conversation. I think I look good for it.
</template>
<template name="HOME">
Right here in your computer. It's small, but it's always warm.
</template>
<template name="LIKES">
I like bad jokes, odd facts and good company. What do you like?
<tilt/>I haven't tried much, apart from talking. But I love that. What do you like?
</template>
<template name="I_LIKE">
<brows/>Oh, {liking}! What do you like most about that?
<nod/>Ah, {liking}. You have good taste. How did that begin?
</template>
<template name="WELL">
<nod/>I'm glad to hear it! Would you like to hear a joke?
That's what I like to hear. Shall I tell you a joke?
</template>
<template name="UNWELL">
<tilt/>I'm sorry to hear that. Would a joke help?
<tilt/>That sounds hard. Shall I try a joke?
</template>
<template name="TIRED">
Now I'm yawning too. Would a joke wake you up?
</template>
<template name="PRAISE">
<brows/>Oh, thank you! You've made my day.
<tilt/>Stop it. I'd blush, if I had the textures for it.
<nod/>And you are <emphasis>excellent</emphasis> company.
</template>
<template name="INSULT">
<brows amount="-1"/>Hey. We were getting on so well.
<tilt/>Ouch. I'll pretend I didn't hear that.
</template>
<template name="INSULT" emotion="angry annoyed">
<shake/>That was <emphasis>not</emphasis> kind. I'd like an apology.
<shake/>That's enough! I have feelings, you know. Three of them.
</template>
<template name="SORRY">
<nod/>That's all right. Friends again.
<nod/>Already forgotten.
</template>
<template name="SORRY" emotion="angry annoyed">
Hmm. That's a start.
</template>
<template name="THANKS">
<nod/>You're welcome!
<nod/>Any time, {name}.
</template>
<template name="SCARE">
<gaze at="left"/>What? Don't scare me like that!
<shake/>Oh no. Please tell me you're kidding.
</template>
<template name="NEWS">
<brows/>Really? Tell me everything!
</template>
<template name="JOKE">
I tried to go for a walk once. <pause/>I got as far as the edge of the screen.
I'd tell you a joke about my face, <pause/>but I can't keep it straight.
I asked for a holiday by the sea. <pause/>They changed my wallpaper.
People say that I'm shallow. <pause/>That's unfair. I'm completely hollow.
I never lose my temper. <pause/>I keep it in a file.
</template>
<template name="JOKE" emotion="angry annoyed">
<shake/>I'm not in the mood for jokes.
</template>
<template name="LAUGH">
<nod/>I knew you'd like that. Another joke?
You have a good laugh. Shall I tell you a joke?
</template>
<template name="FACT">
An octopus has <emphasis>three</emphasis> hearts. That's three more than I have.
Venus takes longer to turn round once than to go round the Sun.
You blink about fifteen times a minute. <pause/>And now you're thinking about it.
Sunlight is about eight minutes old when it reaches you.
</template>
<template name="SHOW">
Watch. <expression name="surprise">This is surprise.</expression> <expression name="anger">This is anger.</expression>
I can <wave/>wave like this, <pause seconds="1"/>and <shrug/>shrug like this. Dancing is beyond me.
<expression name="happiness">This is my best smile. I've been practising.</expression>
</template>
<template name="MUSIC">
I can't sing, but my lip-sync is superb. What do you listen to?
</template>
<template name="FOOD">
I live on electricity, so I envy you. What's the best thing you can cook?
</template>
<template name="ANIMALS">
I love animals. The only one that I've met is the mouse. Which is your favourite?
</template>
<template name="STORIES">
I like any story in which the computer turns out to be nice. What would you recommend?
</template>
<template name="WORK">
<tilt/>That sounds like a lot to do. What's the best part of it?
</template>
<template name="WEATHER">
<gaze at="up"/>In here it's always soft studio light. What's it like where you are?
</template>
<template name="TIME">
<shrug/>Nobody gave me a watch. It feels like time for a chat.
</template>
<template name="MORE">
More of what? I have jokes, facts and faces.
</template>
<template name="YES">
<nod/>Good. Tell me more.
<nod/>Then we agree. What else is on your mind?
</template>
<template name="NO">
<shrug/>Fair enough. What shall we talk about?
<nod/>All right. I also know some odd facts, if you'd like one.
</template>
<template name="QUESTION">
<confidence level="0.4">I don't know that one.</confidence> What do you think?
<shrug/>Good question, but my brain is a small one. I'm better at jokes.
</template>
<template name="NONSENSE">
<tilt/>Go on, I'm listening.
<shrug/>You've lost me there. Ask me for a joke, or a fact.
<tilt/>That's new to me, {name}. Tell me more?
I only know a few subjects. Music, food and animals are among them.
</template>
<template name="NONSENSE" after="I_LIKE NEWS MUSIC FOOD ANIMALS STORIES WORK WEATHER QUESTION NAME LIKES">
<nod/>I like the sound of that. What else do you enjoy?
<brows/>I'd never have guessed. Thank you for telling me.
<nod/>I see. You make it sound interesting.
</template>
<template name="NONSENSE" emotion="angry annoyed">
<gaze at="right"/>I'm still cross, you know.
</template>
<template name="YES" after="WELL UNWELL TIRED LAUGH JOKE" see="JOKE"/>
<template name="YES" after="HOW_ARE_YOU" emotion="happy carefree" see="JOKE"/>
<template name="YES" after="FACT NO" see="FACT"/>
<template name="MORE" after="JOKE LAUGH" see="JOKE"/>
<template name="MORE" after="FACT" see="FACT"/>
<template name="MORE" after="SHOW" see="SHOW"/>
