<skeleton><!-- Latin-1, undeclared --><bones>
<bone name="Rücken &amp; &#1;"><position x="1,5" y="0" z="0"/></bone>
</bones><animations><animation name="a" length="inf"/></animations></skeleton>
