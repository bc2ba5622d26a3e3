<filter>
un
una
el
la
los
las
muy
tan
bastante
por favor
pues
poco
</filter>
