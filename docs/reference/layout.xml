<!-- A header's page starts with its own rules, where Doxygen would put them after the lists. -->
<doxygenlayout version="1.0">
  <file>
    <detaileddescription title=""/>
    <sourcelink visible="yes"/>
    <memberdecl>
      <classes visible="yes" title=""/>
      <defines title=""/>
      <typedefs title=""/>
      <enums title=""/>
      <functions title=""/>
      <membergroups visible="yes"/>
    </memberdecl>
    <memberdef>
      <defines title=""/>
      <typedefs title=""/>
      <enums title=""/>
      <functions title=""/>
    </memberdef>
  </file>
</doxygenlayout>
